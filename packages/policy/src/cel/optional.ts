/** The functions of CEL's optional values, which the library lacks. */
import type { Operation } from "./library.ts";
import type { Meter } from "./meter.ts";
import {
  Failure,
  isMap,
  keysOf,
  kindOf,
  NONE,
  nanosOf,
  Optional,
  type Outcome,
  order,
  ProviderData,
  type Value,
} from "./value.ts";

function isZero(value: Value, meter: Meter): boolean {
  if (value === null || value === false) return true;
  if (typeof value === "string" || Array.isArray(value)) return value.length === 0;
  if (isMap(value)) return keysOf(value, meter).length === 0;
  if (value instanceof ProviderData && value.cel instanceof Uint8Array)
    return value.cel.length === 0;
  if (value instanceof ProviderData && value.kind === "duration") return nanosOf(value) === 0n;
  return order(value, 0n, meter) === 0;
}

export function notOptional(name: string, value: Value): Failure {
  return new Failure(`${name} needs an optional, not a value of type ${kindOf(value)}`);
}

function method(name: string, apply: (held: Value | undefined) => Outcome): Operation {
  return ([target = null]) =>
    target instanceof Optional ? apply(target.value) : notOptional(name, target);
}

/** `or` and `orValue` are in compile.ts, since they evaluate their operand only if it is needed. */
export const OPTIONAL_FUNCTIONS = new Map<string, Operation>([
  ["optional.none", () => NONE],
  ["optional.of", ([value = null]) => new Optional(value)],
  [
    "optional.ofNonZeroValue",
    ([value = null], meter) => (isZero(value, meter) ? NONE : new Optional(value)),
  ],
  ["hasValue", method("hasValue()", (held) => held !== undefined)],
  [
    "value",
    method("value()", (held) =>
      held === undefined ? new Failure("the optional has no value") : held,
    ),
  ],
]);
