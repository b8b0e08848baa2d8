/**
 * Turns a tenant's schema into the one that ajv compiles. Only known keywords are copied, every
 * reference is resolved here, and every subschema is metered, so no part can escape the budget.
 */
import { isJsonObject, type Json, type JsonObject } from "@countersign/core";
import { type Assertion, assertionsOf, isNumeric, type Meters } from "./assertions.ts";
import { HOLDS_LIST, HOLDS_MAP, HOLDS_ONE, mapSubschemas, own, SchemaError } from "./keywords.ts";
import { normaliseNode } from "./normalise.ts";
import { baseWithin, type Located, ROOT_BASE, referenceResolver } from "./references.ts";

/** The keyword that holds a subschema's index in `nodes`. */
export const NODE_KEYWORD = "countersignNode";

export interface SchemaNode {
  /** The steps that one visit costs, whatever the value. */
  weight: number;
  assertions: Assertion[];
}

const MAX_SUBSCHEMAS = 5000;
const TYPES: Json[] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const COUNT = /^(min|max)(Length|Items|Properties|Contains)$/;
const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
const NEVER_APPLIED = new Set(["$defs", "definitions", "additionalItems"]);

export function prepareSchema(root: JsonObject, meters: Meters) {
  const nodes: SchemaNode[] = [];
  const resolve = referenceResolver(root);
  const targets: Located[] = [];
  const targetIndexes = new Map<Json, number>();
  let count = 0;

  const link = (target: Located): JsonObject => {
    const index = targetIndexes.get(target.schema) ?? targets.push(target) - 1;
    targetIndexes.set(target.schema, index);
    return { $ref: `#/$defs/${index}` };
  };

  const prepare = ({ schema, path, base: outer }: Located): Json => {
    if (++count > MAX_SUBSCHEMAS) {
      throw new SchemaError([], `has more than ${MAX_SUBSCHEMAS} subschemas`);
    }
    if (typeof schema === "boolean") return schema;
    if (!isJsonObject(schema)) {
      throw new SchemaError(path, 'must be a schema, such as {"type": "string"}');
    }
    const node = normaliseNode(schema);
    const base = baseWithin(node, outer);
    const prepared = mapSubschemas(structureOf(node, path, meters), (member, step) =>
      prepare({ schema: member, path: [...path, ...step], base }),
    );
    const links = REFERENCES.filter((keyword) => keyword in node).map((keyword) =>
      link(resolve(node[keyword] as Json, { schema, path: [...path, keyword], base })),
    );
    addToAllOf(prepared, links);
    declareProto(prepared);
    const assertions = assertionsOf(node, path, meters);
    prepared[NODE_KEYWORD] = nodes.push({ weight: weightOf(prepared), assertions }) - 1;
    return prepared;
  };

  const entry = link({ schema: root, path: [], base: ROOT_BASE });
  const $defs: JsonObject = {};
  // Preparing a target can add targets, which this loop then reaches.
  for (const [index, target] of targets.entries()) $defs[index] = prepare(target);
  return { schema: { ...entry, $defs }, nodes };
}

/** The keywords that are left to ajv, each checked for its form. */
function structureOf(node: JsonObject, path: string[], meters: Meters): JsonObject {
  const structure: JsonObject = {};
  for (const [keyword, value] of Object.entries(node)) {
    const fault = NEVER_APPLIED.has(keyword) ? undefined : faultOf(keyword, value);
    if (fault) throw new SchemaError([...path, keyword], fault);
    if (fault === null) structure[keyword] = isNumeric(value) ? countOf(keyword, value) : value;
  }
  for (const source of Object.keys(structure.patternProperties ?? {})) {
    try {
      meters.pattern(source);
    } catch (error) {
      throw new SchemaError([...path, "patternProperties", source], (error as Error).message);
    }
  }
  return structure;
}

function countOf(keyword: string, value: Json): Json {
  return COUNT.test(keyword) ? Math.min(Number(String(value)), Number.MAX_SAFE_INTEGER) : value;
}

/** What is wrong with a keyword's value; null if nothing is; undefined if ajv is not to see it. */
function faultOf(keyword: string, value: Json): string | null | undefined {
  const unless = (sound: boolean, fault: string) => (sound ? null : fault);
  if (HOLDS_ONE.has(keyword)) return null;
  if (HOLDS_LIST.has(keyword)) {
    return unless(
      Array.isArray(value) && value.length > 0,
      "must be a list of one or more schemas",
    );
  }
  if (HOLDS_MAP.has(keyword)) return unless(isJsonObject(value), "must be an object of schemas");
  if (COUNT.test(keyword)) {
    return unless(isNumeric(value) && Number(String(value)) >= 0, "must be a number, zero or more");
  }
  switch (keyword) {
    case "type": {
      const names = [value].flat();
      const sound = names.length > 0 && names.every((name) => TYPES.includes(name));
      return unless(sound, `${JSON.stringify(value)} is not one of ${TYPES.join(", ")}`);
    }
    case "required":
      return unless(isNames(value), "must be a list of property names");
    case "dependentRequired":
      return unless(
        isJsonObject(value) && Object.values(value).every(isNames),
        "must map names to lists of names",
      );
    default:
      return undefined;
  }
}

function isNames(value: Json): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

/** ajv skips a property named `__proto__`, so it is declared by pattern as well. */
function declareProto(prepared: JsonObject): void {
  const schema = own((prepared.properties ?? {}) as JsonObject, "__proto__");
  if (schema === undefined) return;
  const patterns = (prepared.patternProperties ?? {}) as JsonObject;
  const pattern = "^__proto__$";
  prepared.patternProperties = {
    ...patterns,
    [pattern]: { allOf: [schema, patterns[pattern] ?? true] },
  };
}

function addToAllOf(prepared: JsonObject, schemas: Json[]): void {
  if (schemas.length > 0) prepared.allOf = [...((prepared.allOf ?? []) as Json[]), ...schemas];
}

function weightOf(prepared: JsonObject): number {
  const size = (value: Json | undefined) => Object.values(value ?? {}).flat().length;
  const listed = ["required", "dependentRequired", ...HOLDS_LIST, ...HOLDS_MAP];
  const steps = (keyword: string) => size(prepared[keyword]) / (keyword === "properties" ? 4 : 1);
  return listed.reduce((weight, keyword) => weight + steps(keyword), 1);
}
