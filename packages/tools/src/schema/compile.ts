import { ExactNumber, isJsonObject, type Json, type JsonObject } from "@countersign/core";
import { _, Ajv2020, type CodeKeywordDefinition, type ErrorObject } from "ajv/dist/2020.js";
import { decimalOf } from "./assertions.ts";
import { Budget } from "./budget.ts";
import { patternCompiler } from "./pattern.ts";
import { NODE_KEYWORD, prepareSchema, type SchemaNode } from "./prepare.ts";

export interface CompiledSchema {
  /** Shared by every `errorsOf` since its last refill. */
  budget: Budget;
  /** Throws `Overrun` when the budget is spent. */
  errorsOf(value: Json): ErrorObject[];
}

type Visit = (node: number, data: Json, parent: Json, key: string, errors: number) => unknown;

/** Throws a `SchemaError` for a schema that cannot be used. */
export function compileSchema(source: JsonObject): CompiledSchema {
  const budget = new Budget();
  const pattern = patternCompiler(budget);
  const { schema, nodes } = prepareSchema(source, { budget, pattern });
  /** Maps each container that ajv sees to the one that it stands in for. */
  const originals = new Map<Json, Json>();

  const visit: Visit = (index, data, parent, key, errors) => {
    const { weight, assertions } = nodes[index] as SchemaNode;
    // ajv copies the list of errors on the way out of each reference.
    budget.spend(weight + sizeOf(data) + errors / 32);
    const holder = typeof data === "number" && (originals.get(parent) as JsonObject | undefined);
    const value = holder ? (holder[key] as Json) : (originals.get(data) ?? data);
    for (const assertion of assertions) {
      const reason = assertion(value);
      if (reason) return reason;
    }
    return undefined;
  };

  // ajv tells patterns apart by their `toString`.
  const regExp = (text: string) => ({ test: pattern(text).test, toString: () => text });
  const run = new Ajv2020({
    meta: false,
    validateSchema: false,
    strict: false,
    logger: false,
    allErrors: true,
    ownProperties: true,
    inlineRefs: false,
    loopRequired: 8,
    code: { regExp: Object.assign(regExp, { code: "re2" }), optimize: false },
  })
    .addKeyword(nodeKeyword(visit))
    .compile(schema);

  return {
    budget,
    errorsOf(value) {
      // In a list, so that a number at the root has a parent like any other.
      const parentData = withStandIns([value], originals, budget) as Json[];
      const context = {
        instancePath: "",
        parentData,
        parentDataProperty: 0,
        rootData: parentData,
        dynamicAnchors: {},
      };
      try {
        return run(parentData[0], context) ? [] : (run.errors ?? []);
      } finally {
        originals.clear();
        run.errors = null;
      }
    },
  };
}

function nodeKeyword(visit: Visit): CodeKeywordDefinition {
  return {
    keyword: NODE_KEYWORD,
    before: "$ref",
    error: { message: ({ params }) => _`${params.reason}` },
    code(cxt) {
      const { gen, data, it, schema } = cxt;
      const call = gen.scopeValue("keyword", { ref: visit });
      const reason = gen.const(
        "reason",
        _`${call}(${schema}, ${data}, ${it.parentData}, ${it.parentDataProperty}, errors)`,
      );
      cxt.setParams({ reason });
      cxt.fail(_`${reason} !== undefined`);
    },
  };
}

function sizeOf(value: Json): number {
  if (typeof value === "string") return value.length / 32;
  if (Array.isArray(value)) return value.length;
  return isJsonObject(value) ? 2 * Object.keys(value).length : 0;
}

/**
 * ajv would take an `ExactNumber` for an object. It needs only to know whether a number is whole,
 * since the assertions read the original, so each is replaced by 0 or 0.5.
 */
function withStandIns(value: Json, originals: Map<Json, Json>, budget: Budget): Json {
  if (value instanceof ExactNumber) return decimalOf(value, budget).isInteger() ? 0 : 0.5;
  if (typeof value !== "object" || value === null) return value;
  const members: Json[] = Array.isArray(value) ? value : Object.values(value);
  const replaced = members.map((member) => withStandIns(member, originals, budget));
  if (replaced.every((member, index) => member === members[index])) return value;
  const copy = Array.isArray(value)
    ? replaced
    : Object.fromEntries(Object.keys(value).map((key, index) => [key, replaced[index] as Json]));
  originals.set(copy, value);
  return copy;
}
