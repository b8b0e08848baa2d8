import { isJsonObject, type Json, type JsonObject } from "@countersign/core";
import { fragmentSegments, mapSubschemas, memberOf, SchemaError } from "./keywords.ts";

/** A subschema, where it stands, and the URI that references inside it are relative to. */
export interface Located {
  schema: Json;
  path: string[];
  base: string;
}

const MAX_BASE_LENGTH = 1000;
export const ROOT_BASE = "https://schema.invalid/root";

/** The base URI inside `schema`, which its `$id` may move. */
export function baseWithin(schema: JsonObject, outer: string): string {
  if (typeof schema.$id !== "string") return outer;
  const base = URL.parse(schema.$id, outer)?.href.split("#")[0] ?? outer;
  // Every reference beneath it is resolved against the base, so its length multiplies.
  if (base.length > MAX_BASE_LENGTH) {
    throw new SchemaError([], `has an $id longer than ${MAX_BASE_LENGTH} characters`);
  }
  return base;
}

/** Resolves references within one document. Nothing is ever fetched. */
export function referenceResolver(root: JsonObject) {
  let named: Map<string, Located> | undefined;
  return (reference: Json, from: Located): Located => {
    if (typeof reference !== "string") throw new SchemaError(from.path, "must be a string");
    named ??= namedSchemas(root);
    const [address = "", fragment = ""] = reference.split(/#(.*)/s);
    const uri = address === "" ? from.base : (URL.parse(address, from.base)?.href ?? address);
    const resource = named.get(uri);
    if (!resource) {
      throw new SchemaError(
        from.path,
        `"${reference}" is outside this schema, and remote references are not fetched; copy it into $defs`,
      );
    }
    const isPointer = fragment === "" || fragment.startsWith("/");
    const target = isPointer ? follow(resource, fragment) : named.get(`${uri}#${fragment}`);
    if (!target)
      throw new SchemaError(from.path, `"${reference}" points to nothing in this schema`);
    return target;
  };
}

function namedSchemas(root: JsonObject): Map<string, Located> {
  const named = new Map<string, Located>();
  const visit = (schema: Json, path: string[], outer: string): Json => {
    if (!isJsonObject(schema)) return schema;
    const base = baseWithin(schema, outer);
    const located = { schema, path, base: outer };
    if (!named.has(base)) named.set(base, located);
    const id = schema.$id ?? schema.id;
    const draftAnchor = typeof id === "string" ? id.split("#")[1] : undefined;
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor, draftAnchor]) {
      if (typeof anchor === "string") named.set(`${base}#${anchor}`, located);
    }
    return mapSubschemas(schema, (member, step) => visit(member, [...path, ...step], base));
  };
  visit(root, [], ROOT_BASE);
  return named;
}

function follow(resource: Located, fragment: string): Located | undefined {
  const segments = fragment === "/" ? [] : fragmentSegments(fragment);
  let { base } = resource;
  let schema: Json | undefined = resource.schema;
  for (const [index, segment] of segments.entries()) {
    if (isJsonObject(schema)) base = baseWithin(schema, base);
    // Normalising moves a tuple from `items` to `prefixItems`, and leaves pointers as they were.
    const intoTuple = segment === "items" && /^\d+$/.test(segments[index + 1] ?? "");
    schema = (intoTuple && memberOf(schema, "prefixItems")) || memberOf(schema, segment);
  }
  return schema === undefined ? undefined : { schema, path: [...resource.path, ...segments], base };
}
