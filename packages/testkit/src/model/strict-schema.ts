import { isRecord } from "../http.ts";

const MAX_DEPTH = 10;
const UNSUPPORTED = [
  ...["allOf", "oneOf", "not", "if", "then", "else", "dependentRequired", "dependentSchemas"],
  ...["patternProperties", "propertyNames", "prefixItems", "uniqueItems"],
];

/** Why Structured Outputs would not take this schema, if it would not. */
export function strictSchemaFault(schema: unknown): string | undefined {
  if (!isRecord(schema) || schema.type !== "object" || schema.anyOf) {
    return "the root must have type 'object' and no 'anyOf'";
  }
  return faults(schema, "#", 0).next().value;
}

function* faults(schema: unknown, at: string, outerObjects: number): Generator<string, undefined> {
  if (!isRecord(schema)) return void (yield `${at} must be a schema object`);
  for (const keyword of UNSUPPORTED) {
    if (keyword in schema) yield `'${keyword}' is not permitted at ${at}`;
  }
  if (!["type", "anyOf", "$ref", "enum", "const"].some((keyword) => keyword in schema)) {
    yield `${at} must have a 'type'`;
  }
  const types = [schema.type].flat();
  const depth = outerObjects + (types.includes("object") ? 1 : 0);
  if (depth > MAX_DEPTH) return void (yield `${at} nests deeper than ${MAX_DEPTH} levels`);
  if (types.includes("object")) yield* objectFaults(schema, at);
  if (types.includes("array")) yield* faults(schema.items, `${at}/items`, depth);
  for (const keyword of ["properties", "anyOf", "$defs", "definitions"]) {
    for (const [name, member] of Object.entries(schema[keyword] ?? {})) {
      yield* faults(member, `${at}/${keyword}/${name}`, depth);
    }
  }
}

function* objectFaults(schema: Record<string, unknown>, at: string): Generator<string> {
  if (schema.additionalProperties !== false) {
    yield `'additionalProperties' must be false at ${at}`;
  }
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const properties = Object.keys(schema.properties ?? {});
  for (const name of properties) {
    if (!required.includes(name)) yield `'required' must include '${name}' at ${at}`;
  }
  for (const name of required) {
    if (!properties.includes(String(name))) yield `'${name}' is required but not defined at ${at}`;
  }
}
