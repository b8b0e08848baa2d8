import { ExactNumber } from "@countersign/core";

export type Numeric = number | bigint | ExactNumber;

/** `sign × 0.digits × 10^point`, where `digits` has no zero at either end. */
interface Decimal {
  sign: -1 | 0 | 1;
  digits: string;
  point: number;
}

/** Beyond the range of a double on both sides, and short enough to write out. */
const MAX_PLAIN_DIGITS = 400;

function decimalOf(value: Numeric): Decimal {
  const [mantissa = "", exponent = "0"] = String(value).split(/[eE]/);
  const negative = mantissa.startsWith("-");
  const [whole = "", fraction = ""] = mantissa.slice(negative ? 1 : 0).split(".");
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start < 0) return { sign: 0, digits: "", point: 0 };
  let end = all.length;
  while (all[end - 1] === "0") end--;
  const point = whole.length - start + Number(exponent);
  return { sign: negative ? -1 : 1, digits: all.slice(start, end), point };
}

function isUnbounded(value: Numeric): value is number {
  return typeof value === "number" && !Number.isFinite(value);
}

/** Negative, zero or positive, by the digits as written; `NaN` if either is. */
export function compareNumbers(left: Numeric, right: Numeric): number {
  if (!(left instanceof ExactNumber || right instanceof ExactNumber)) {
    return left < right ? -1 : left > right ? 1 : left <= right ? 0 : Number.NaN;
  }
  if (isUnbounded(left)) return left;
  if (isUnbounded(right)) return -right;
  const [a, b] = [decimalOf(left), decimalOf(right)];
  if (a.sign !== b.sign) return a.sign - b.sign;
  if (a.point !== b.point) return a.point < b.point ? -a.sign : a.sign;
  return a.digits === b.digits ? 0 : a.digits < b.digits ? -a.sign : a.sign;
}

/** The one way to write this number with no exponent; null if it is not finite or far too long. */
export function plainDecimal(value: Numeric): string | null {
  if (isUnbounded(value)) return null;
  const { sign, digits, point } = decimalOf(value);
  if (sign === 0) return "0";
  if (Math.max(point, digits.length - point) > MAX_PLAIN_DIGITS) return null;
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  return `${sign < 0 ? "-" : ""}${whole}${fraction && `.${fraction}`}`;
}

/** Whether `a + b > max`, with no rounding. All three are finite and not negative. */
export function sumExceeds(a: number, b: string, max: number): boolean {
  const scaled = (value: Numeric) => {
    const [whole = "", fraction = ""] = (plainDecimal(value) ?? "0").split(".");
    return BigInt(whole + fraction.padEnd(MAX_PLAIN_DIGITS, "0"));
  };
  return scaled(a) + scaled(new ExactNumber(b)) > scaled(max);
}
