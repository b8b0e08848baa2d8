import { isJsonObject, type Json, type JsonObject } from "@countersign/core";
import { asList, asObject } from "../fields.ts";

/** Follows a reference to the root or to one of its definitions; any other gives `undefined`. */
export function resolveRef(ref: Json | undefined, root: JsonObject): JsonObject | undefined {
  if (ref === "#") return root;
  const match = typeof ref === "string" && /^#\/(\$defs|definitions)\/([^/~%]+)$/.exec(ref);
  if (!match) return undefined;
  const [, section = "", name = ""] = match;
  const definitions = asObject(root[section]);
  const target = Object.hasOwn(definitions, name) ? definitions[name] : undefined;
  return isJsonObject(target) ? target : undefined;
}

/** Expands `$ref` and `anyOf` into a list of plain schemas, visiting each once. */
export function alternatives(schemas: (Json | undefined)[], root: JsonObject): JsonObject[] {
  const seen = new Set(schemas.filter(isJsonObject));
  const plain: JsonObject[] = [];
  for (const schema of seen) {
    const next = [resolveRef(schema.$ref, root), ...asList(schema.anyOf)].filter(isJsonObject);
    if (next.length === 0) plain.push(schema);
    for (const alternative of next) seen.add(alternative);
  }
  return plain;
}

export function typesOf(schema: JsonObject): Json[] {
  return schema.type === undefined ? [] : [schema.type].flat();
}

export function allowsNull(schema: Json | undefined, root: JsonObject): boolean {
  return alternatives([schema], root).some(
    (plain) =>
      (plain.type === undefined || typesOf(plain).includes("null")) &&
      (plain.enum === undefined || asList(plain.enum).includes(null)) &&
      (plain.const ?? null) === null,
  );
}
