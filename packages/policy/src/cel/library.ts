/** The bridge to @bufbuild/cel's functions: times, conversions, integer arithmetic and strings. */
import {
  type CelInput,
  CelScalar,
  type CelType,
  type CelValue,
  celEnv,
  celType,
  isCelError,
  isCelList,
  listType,
  mapType,
  objectType,
  parse,
  plan,
} from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import { abbreviate, ExactNumber } from "@countersign/core";
import type { Meter } from "./meter.ts";
import {
  Failure,
  isMap,
  type Key,
  type Kind,
  keysOf,
  kindOf,
  lookUp,
  Optional,
  type Outcome,
  ProviderData,
  type Value,
} from "./value.ts";

const env = celEnv({ funcs: strings });

const CALL_STEPS = 100;
const ERROR_STEPS = 1000;

const { BOOL, BYTES, DOUBLE, DYN, INT, NULL, STRING, TYPE, UINT } = CelScalar;

export const CEL_TYPES: Record<Kind, CelType> = {
  null: NULL,
  bool: BOOL,
  int: INT,
  uint: UINT,
  double: DOUBLE,
  string: STRING,
  bytes: BYTES,
  list: listType(DYN),
  map: mapType(DYN, DYN),
  timestamp: objectType("google.protobuf.Timestamp"),
  duration: objectType("google.protobuf.Duration"),
  type: TYPE,
  optional: objectType("optional_type"),
};

const KINDS = new Map(Object.entries(CEL_TYPES).map(([kind, type]) => [type.name, kind as Kind]));

/** The value that a name such as `string` stands for. */
export function typeNamed(name: string): ProviderData | undefined {
  const kind = KINDS.get(name);
  return kind && new ProviderData("type", CEL_TYPES[kind]);
}

/** A method's target is its first operand. Undefined stands for any kind. */
export interface Overload {
  method: boolean;
  operands: (Kind | undefined)[];
  result: Kind | undefined;
}

export const OVERLOADS = new Map<string, Overload[]>();
for (const { name, target, arguments: parameters, result } of env.funcs) {
  const operands = [...(target ? [target] : []), ...parameters].map((type) => KINDS.get(type.name));
  const overload = { method: target !== undefined, operands, result: KINDS.get(result.name) };
  OVERLOADS.set(name, [...(OVERLOADS.get(name) ?? []), overload]);
}

const OPTIONAL_OVERLOADS: Record<string, Overload> = {
  "optional.none": { method: false, operands: [], result: "optional" },
  "optional.of": { method: false, operands: [undefined], result: "optional" },
  "optional.ofNonZeroValue": { method: false, operands: [undefined], result: "optional" },
  hasValue: { method: true, operands: ["optional"], result: "bool" },
  value: { method: true, operands: ["optional"], result: undefined },
  or: { method: true, operands: ["optional", "optional"], result: "optional" },
  orValue: { method: true, operands: ["optional", undefined], result: undefined },
};
for (const [name, overload] of Object.entries(OPTIONAL_OVERLOADS)) OVERLOADS.set(name, [overload]);

/** `_+_` as its author wrote it. */
export function displayName(name: string): string {
  return /^[a-z]/i.test(name) ? `${name}()` : name.replace(/[_@]/g, "");
}

export function noOverload(name: string, operands: Value[]): Failure {
  return new Failure(`${displayName(name)} does not take (${operands.map(kindOf).join(", ")})`);
}

export type Operation = (operands: Value[], meter: Meter) => Outcome;

/** The library's functions run only inside one of its plans, so each call gets a plan of its own. */
export function libraryFunction(name: string, method: boolean, arity: number): Operation {
  const overloads = (OVERLOADS.get(name) ?? []).filter(
    (overload) => overload.method === method && overload.operands.length === arity,
  );
  let run: ReturnType<typeof planCall> | undefined;
  return (operands, meter) => {
    const kinds = operands.map(kindOf);
    const fits = ({ operands }: Overload) =>
      operands.every((kind, index) => kind === undefined || kind === kinds[index]);
    meter.spend(CALL_STEPS);
    if (!overloads.some(fits)) return noOverload(name, operands);
    run ??= planCall(name, method, arity);
    const bindings: Record<string, CelInput> = {};
    for (const [index, operand] of operands.entries()) {
      bindings[`a${index}`] =
        operand instanceof ExactNumber ? doubleOf(operand, meter) : toCel(operand, meter);
    }
    const result = run(bindings);
    if (!isCelError(result)) return fromCel(result);
    meter.spend(ERROR_STEPS);
    return new Failure(abbreviate(result.message, 200));
  };
}

const plans = new Map<string, ReturnType<typeof plan>>();

function planCall(name: string, method: boolean, arity: number) {
  const signature = `${name} ${method} ${arity}`;
  const known = plans.get(signature);
  if (known) return known;
  const names = Array.from({ length: arity }, (_, index) => `a${index}`);
  const { expr } = parse(method ? `a0.f(${names.slice(1)})` : `f(${names})`);
  if (expr.exprKind.case === "callExpr") expr.exprKind.value.function = name;
  const planned = plan(env, expr);
  plans.set(signature, planned);
  return planned;
}

function doubleOf(number: ExactNumber, meter: Meter): number {
  meter.spendOnText(number.text.length);
  return Number(number.text);
}

/** Lists and maps get here only through `format`, where an exact number is best shown as text. */
function toCel(value: Value, meter: Meter): CelInput {
  meter.spend(8);
  if (value instanceof Optional) throw new Error("an optional cannot be formatted");
  if (value instanceof ExactNumber) return toCel(value.text, meter);
  if (typeof value === "string") meter.spend(value.length);
  if (value instanceof ProviderData) {
    if (value.cel instanceof Uint8Array) meter.spend(value.cel.length);
    return value.cel;
  }
  if (value instanceof Date) {
    const seconds = Math.floor(value.getTime() / 1000);
    const nanos = (value.getTime() - seconds * 1000) * 1e6;
    return { $typeName: "google.protobuf.Timestamp", seconds: BigInt(seconds), nanos } as CelInput;
  }
  if (Array.isArray(value)) return value.map((item) => toCel(item, meter));
  if (!isMap(value)) return value;
  const entry = (key: Key): [Key, CelInput] => {
    meter.spend(CALL_STEPS + String(key).length);
    return [key, toCel(lookUp(value, key) ?? null, meter)];
  };
  return new Map(keysOf(value, meter).map(entry));
}

export function fromCel(value: CelValue): Value {
  if (typeof value !== "object" || value === null) return value;
  if (isCelList(value)) return Array.from(value, fromCel);
  return new ProviderData(KINDS.get(celType(value).name) ?? "type", value);
}
