/** Rewrites the dialects that people write into JSON Schema 2020-12 with the same meaning. */
import {
  abbreviate,
  canonicalJson,
  type FieldError,
  isJsonObject,
  type Json,
  type JsonObject,
  mapValues,
  objectOf,
} from "@countersign/core";
import { entriesOf, HOLDS_LIST, HOLDS_MAP, HOLDS_ONE, mapSubschemas, without } from "./keywords.ts";

const TYPE_ALIASES = new Map([
  ["dict", "object"],
  ["list", "array"],
  ["tuple", "array"],
  ["set", "array"],
  ["str", "string"],
  ["int", "integer"],
  ["long", "integer"],
  ["float", "number"],
  ["double", "number"],
  ["bool", "boolean"],
  ["none", "null"],
  ["nonetype", "null"],
]);

const UP_TO_DRAFT_7 = /^https?:\/\/json-schema\.org\/draft-0[3-7]\/schema#?$/;
/** What refuses no value: annotations, and the places that references point into. */
const KEPT_BESIDE_REFERENCE =
  /^(\$(ref|schema|defs|comment)|definitions|title|description|default|examples?|deprecated|readOnly|writeOnly|nullable|x-.*)$/;

const MAX_WARNINGS = 10;

const REWRITES = [
  dropInertKeywords,
  renameTypes,
  widenNullable,
  liftRequired,
  numberExclusiveBounds,
  splitTuple,
];

/** Returns `schema` itself if nothing needed rewriting. */
export function normaliseSchema(schema: JsonObject): JsonObject {
  const normal = normaliseTree(schema, undefined, true) as JsonObject;
  return canonicalJson(normal) === canonicalJson(schema) ? schema : without(normal, "$schema");
}

/** Like `normaliseSchema`, and says that the arguments are an object where the author did not. */
export function normaliseParameters(schema: JsonObject): JsonObject {
  const normal = normaliseSchema(isBareProperties(schema) ? { properties: schema } : schema);
  const { type } = normal;
  const mayBeObject = type === undefined || (Array.isArray(type) && type.includes("object"));
  return mayBeObject
    ? objectOf([["type", "object"], ...entriesOf(without(normal, "type"))])
    : normal;
}

/** Rewrites one schema and leaves its subschemas as they are. */
export function normaliseNode(schema: JsonObject): JsonObject {
  return REWRITES.reduce((node, rewrite) => rewrite(node), schema);
}

/** Where saving drops keywords that their author may expect to be enforced. */
export function ignoredKeywords(root: JsonObject): FieldError[] {
  const found: FieldError[] = [];
  function visit(schema: Json, outerDraft: Json | undefined, path: string[]): Json {
    if (!isJsonObject(schema) || found.length >= MAX_WARNINGS) return schema;
    const draft = schema.$schema ?? outerDraft;
    const kept = isOldDraft(draft) ? dropBesideReference(schema, path.length === 0) : schema;
    const dropped = Object.keys(schema).filter((key) => !Object.hasOwn(kept, key));
    if (dropped.length > 0)
      found.push({
        path: path.join("."),
        message: ignoredMessage(dropped, "will not be enforced"),
      });
    return mapSubschemas(kept, (subschema, keys) => visit(subschema, draft, [...path, ...keys]));
  }
  visit(root, undefined, []);
  return found;
}

export function ignoredMessage(keywords: string[], consequence: string): string {
  const names = abbreviate(keywords.join(", "), 100);
  return `up to draft 7, what stands beside "$ref" is ignored, so ${names} ${consequence}; put the "$ref" into an "allOf"`;
}

/** The schema as it would be normalised if its draft enforced the keywords beside a `$ref`. */
export function normaliseKeepingAll(schema: Json): Json {
  return isJsonObject(schema) ? mapSubschemas(normaliseNode(schema), normaliseKeepingAll) : schema;
}

function isOldDraft(draft: Json | undefined): boolean {
  return typeof draft === "string" && UP_TO_DRAFT_7.test(draft);
}

function normaliseTree(schema: Json, outerDraft: Json | undefined, isRoot = false): Json {
  if (!isJsonObject(schema)) return schema;
  const draft = schema.$schema ?? outerDraft;
  const node = normaliseNode(isOldDraft(draft) ? dropBesideReference(schema, isRoot) : schema);
  return mapSubschemas(node, (subschema) => normaliseTree(subschema, draft));
}

/**
 * Up to draft 7, the keywords beside a `$ref` are ignored. They are dropped on saving and not when
 * validating, so that the model is shown what is enforced, and no stored schema comes to accept more.
 */
function dropBesideReference(schema: JsonObject, isRoot: boolean): JsonObject {
  if (typeof schema.$ref !== "string") return schema;
  // The root's `$id` stands in for the address that the document would have been fetched from.
  const isKept = (key: string) => KEPT_BESIDE_REFERENCE.test(key) || (isRoot && key === "$id");
  return objectOf(entriesOf(schema).filter(([key]) => isKept(key)));
}

/** Some servers publish the map of properties as the whole schema. */
function isBareProperties(schema: JsonObject): boolean {
  // As a keyword, `items` would say nothing about an object.
  const isKeyword = (key: string) =>
    key !== "items" && [HOLDS_ONE, HOLDS_LIST, HOLDS_MAP].some((set) => set.has(key));
  const isSchema = (value: Json) =>
    isJsonObject(value) && ["type", "enum", "anyOf", "oneOf"].some((key) => key in value);
  const entries = Object.entries(schema);
  return entries.length > 0 && entries.every(([key, value]) => !isKeyword(key) && isSchema(value));
}

/** Generators write `null` for a keyword that they leave unset. */
function dropInertKeywords(schema: JsonObject): JsonObject {
  const isUnset = (key: string, value: Json) =>
    value === null && key !== "const" && key !== "default";
  return objectOf(
    entriesOf(schema).filter(([key, value]) => key !== "$async" && !isUnset(key, value)),
  );
}

function renameTypes(schema: JsonObject): JsonObject {
  if (schema.type === undefined) return schema;
  const names = [schema.type].flat().map((name) => {
    if (typeof name !== "string") return name ?? "null";
    return TYPE_ALIASES.get(name.toLowerCase()) ?? name.toLowerCase();
  });
  if (names.includes("any")) return without(schema, "type");
  const type = Array.isArray(schema.type) ? [...new Set(names)] : (names[0] as Json);
  return mapValues(schema, (value, key) => (key === "type" ? type : value));
}

/** OpenAPI 3.0 has `nullable` in place of a `null` type. */
function widenNullable(schema: JsonObject): JsonObject {
  if (typeof schema.nullable !== "boolean") return schema;
  const plain = without(schema, "nullable");
  if (!schema.nullable) return plain;
  if (["$ref", "allOf", "anyOf", "oneOf"].some((keyword) => keyword in plain)) {
    const { description } = plain;
    const anyOf = [without(plain, "description"), { type: "null" }];
    return description === undefined ? { anyOf } : { description, anyOf };
  }
  if (plain.type !== undefined) plain.type = [...new Set([plain.type, "null"].flat())];
  if (Array.isArray(plain.enum) && !plain.enum.includes(null)) plain.enum = [...plain.enum, null];
  return plain;
}

/** Draft 3, and many a hand-written schema, puts `required: true` on the property. */
function liftRequired(schema: JsonObject): JsonObject {
  const node = typeof schema.required === "boolean" ? without(schema, "required") : schema;
  const { properties, required = [] } = node;
  if (!isJsonObject(properties) || !Array.isArray(required)) return node;
  const lifted = entriesOf(properties)
    .filter(([, property]) => isJsonObject(property) && property.required === true)
    .map(([name]) => name);
  return lifted.length > 0 ? { ...node, required: [...new Set([...required, ...lifted])] } : node;
}

/** In draft 4 and OpenAPI 3.0, `exclusiveMinimum` is a flag on `minimum`. */
function numberExclusiveBounds(schema: JsonObject): JsonObject {
  const rewrite = (node: JsonObject, flag: string, bound: string) => {
    if (typeof node[flag] !== "boolean") return node;
    const limit = node[bound];
    if (!node[flag] || limit === undefined) return without(node, flag);
    return { ...without(node, bound), [flag]: limit };
  };
  return rewrite(rewrite(schema, "exclusiveMinimum", "minimum"), "exclusiveMaximum", "maximum");
}

/** Before 2020-12, a tuple was a list under `items`. */
function splitTuple(schema: JsonObject): JsonObject {
  const { items, additionalItems } = schema;
  if (!Array.isArray(items)) return schema;
  return {
    ...without(schema, "items", "additionalItems"),
    ...(items.length > 0 && { prefixItems: items }),
    ...(additionalItems !== undefined && { items: additionalItems }),
  };
}
