import {
  abbreviate,
  type FieldError,
  type Json,
  type JsonObject,
  stringifyJson,
  type Validate,
  type Validation,
} from "@countersign/core";
import type { ErrorObject } from "ajv";
import { LRUCache } from "lru-cache";
import { Overrun } from "./budget.ts";
import { type CompiledSchema, compileSchema } from "./compile.ts";
import { decodeContainers } from "./decode.ts";
import { pointerSegments, SchemaError } from "./keywords.ts";
import { normaliseSchema } from "./normalise.ts";

const MAX_SCHEMA_CHARS = 1_000_000;
const MAX_ERRORS = 20;
/** How many layers of JSON inside strings are undone. */
const MAX_DECODINGS = 3;
/** Decoding parses and copies, which costs far more than a visit. */
const DECODING_STEPS_PER_ERROR = 50;

const byIdentity = new WeakMap<JsonObject, CompiledSchema | SchemaError>();
const byText = new LRUCache<string, CompiledSchema | SchemaError>({
  max: 2000,
  maxSize: 8 * MAX_SCHEMA_CHARS,
  sizeCalculation: (_, text) => text.length,
});

export const validate: Validate = (schema, value) => {
  const compiled = compiledFor(schema);
  if (compiled instanceof SchemaError) {
    return refuse(`cannot be checked, because the schema is unusable: ${compiled.message}`);
  }
  try {
    return run(compiled, value);
  } catch (error) {
    if (!(error instanceof Overrun || error instanceof RangeError)) throw error;
    return refuse("is too large or too complex to check against the schema");
  }
};

/** Why a schema cannot be registered, with paths relative to it. */
export function checkSchema(schema: JsonObject): FieldError[] {
  const compiled = compiledFor(schema);
  if (compiled instanceof SchemaError) return [{ path: compiled.path, message: compiled.message }];
  try {
    run(compiled, {});
    return [];
  } catch {
    return [{ path: "", message: "has references that loop or multiply too much to be checked" }];
  }
}

function run(compiled: CompiledSchema, given: Json): Validation {
  compiled.budget.refill();
  let value = given;
  for (let decodings = 0; ; decodings++) {
    const errors = compiled.errorsOf(value);
    if (errors.length === 0) return { ok: true, value };
    compiled.budget.spend(errors.length * DECODING_STEPS_PER_ERROR);
    const decoded = decodings < MAX_DECODINGS ? decodeContainers(value, errors) : value;
    if (decoded === value) return { ok: false, errors: explain(errors) };
    value = decoded;
  }
}

function compiledFor(schema: JsonObject): CompiledSchema | SchemaError {
  const known = byIdentity.get(schema);
  if (known) return known;
  const text = stringifyJson(schema);
  if (text.length > MAX_SCHEMA_CHARS) {
    return new SchemaError([], `is longer than ${MAX_SCHEMA_CHARS} characters`);
  }
  const compiled = byText.get(text) ?? tryCompile(schema);
  byText.set(text, compiled);
  byIdentity.set(schema, compiled);
  return compiled;
}

function tryCompile(schema: JsonObject): CompiledSchema | SchemaError {
  try {
    return compileSchema(normaliseSchema(schema));
  } catch (error) {
    if (error instanceof SchemaError) return error;
    if (error instanceof RangeError) return new SchemaError([], "nests or chains too deeply");
    return new SchemaError([], `is not a usable schema (${(error as Error).message})`);
  }
}

function refuse(message: string): Validation {
  return { ok: false, errors: [{ path: "", message }] };
}

function explain(errors: ErrorObject[]): FieldError[] {
  const distinct = new Map<string, FieldError>();
  for (const error of errors) {
    if (error.keyword === "if" || error.keyword === "propertyNames") continue;
    const explained = explainOne(error);
    distinct.set(`${explained.path}\n${explained.message}`, explained);
    if (distinct.size === MAX_ERRORS) break;
  }
  return [...distinct.values()];
}

function explainOne(error: ErrorObject): FieldError {
  const { keyword, params, message = "is invalid" } = error;
  const at = (text: string, ...last: string[]) => ({
    path: [...pointerSegments(error.instancePath), ...last]
      .map((segment) => abbreviate(segment, 100))
      .join("."),
    message: text,
  });
  if (error.propertyName !== undefined) return at(`as a name, ${message}`, error.propertyName);
  switch (keyword) {
    case "required":
      return at("is required", params.missingProperty);
    case "additionalProperties":
    case "unevaluatedProperties":
      return at("is not a known property", params.additionalProperty ?? params.unevaluatedProperty);
    case "type":
      return at(`must be ${[params.type].flat().join(" or ")}`);
    case "false schema":
      return at("is not allowed");
    default:
      return at(message.replace("NOT", "not"));
  }
}
