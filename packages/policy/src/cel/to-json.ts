import {
  ExactNumber,
  type Json,
  type JsonObject,
  MAX_JSON_DEPTH,
  numberOf,
  objectOf,
} from "@countersign/core";
import { libraryFunction } from "./library.ts";
import type { Meter } from "./meter.ts";
import {
  Failure,
  isMap,
  keysOf,
  kindOf,
  lookUp,
  type MapValue,
  numericOf,
  Optional,
  ProviderData,
  type Value,
} from "./value.ts";

const toText = libraryFunction("string", false, 1);

/** Times become RFC 3339 text, durations `"90s"` and bytes base64. Throws where JSON has no form. */
export function toJson(value: Value, meter: Meter, depth = 0): Json {
  meter.spend(1);
  if (value === null || typeof value === "boolean") return value;
  if (typeof value === "string" || value instanceof ExactNumber) {
    meter.spendOnText(String(value).length);
    return value;
  }
  if (typeof value === "number") {
    if (Number.isFinite(value)) return value;
    throw new Error(`${value} is not a JSON number`);
  }
  if (Array.isArray(value) || isMap(value)) {
    if (depth >= MAX_JSON_DEPTH) throw new Error(`nests deeper than ${MAX_JSON_DEPTH} levels`);
    if (!Array.isArray(value)) return mapToJson(value, meter, depth + 1);
    return value.map((item) => toJson(item, meter, depth + 1));
  }
  if (value instanceof Optional) throw new Error("an optional has no JSON form: use orValue()");
  meter.spend(20);
  const integer = numericOf(value);
  if (integer !== undefined) return numberOf(String(integer));
  if (value instanceof ProviderData && value.cel instanceof Uint8Array) {
    meter.spend(value.cel.length * 2);
    return btoa(Array.from(value.cel, (byte) => String.fromCharCode(byte)).join(""));
  }
  const text = toText([value], meter);
  if (text instanceof Failure) throw new Error(`this ${kindOf(value)} has no JSON form`);
  return text as string;
}

function mapToJson(map: MapValue, meter: Meter, depth: number): JsonObject {
  const entries: [string, Json][] = [];
  for (const key of keysOf(map, meter)) {
    const member = lookUp(map, key);
    meter.spendOnText(String(key).length);
    if (member !== undefined) entries.push([String(key), toJson(member, meter, depth)]);
  }
  const object = objectOf(entries);
  if (Object.keys(object).length < entries.length) throw new Error("a map has the same key twice");
  return object;
}
