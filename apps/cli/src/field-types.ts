/** Which fields of a file are numbers or booleans, so that a variable in one can be read as such. */
import { configRequest, dryRunCall, name, policySchema } from "@countersign/core";
import { z } from "zod";

export type FieldType = "number" | "boolean";

/** A configuration, a policy by itself, or policy cases. No path has two types among them. */
const FILE = z.union([
  configRequest,
  policySchema,
  z.object({ cases: z.array(dryRunCall.extend({ used: z.record(name, z.number()) })) }),
]);

const JSON_SCHEMA_FIELDS = ["parameters", "output_schema"];
const NUMBER_KEYWORD =
  /^((min|max)(imum|Length|Items|Properties|Contains)|exclusiveM(in|ax)imum|multipleOf)$/;
const BOOLEAN_KEYWORD =
  /^(uniqueItems|(additional|unevaluated)(Properties|Items)|nullable|deprecated|readOnly|writeOnly)$/;
const HOLDS_ONE_SCHEMA =
  /^(items|contains|not|if|then|else|propertyNames|(additional|unevaluated)(Properties|Items))$/;
const HOLDS_SCHEMAS =
  /^(properties|patternProperties|dependentSchemas|\$defs|definitions|prefixItems|(all|any|one)Of)$/;

/** Undefined for a field that takes text, is free-form JSON, or is unknown. */
export function fieldTypeAt(path: string[]): FieldType | undefined {
  const types = typesAt(FILE, path);
  if (types.every((type) => type === "number")) return types[0];
  return types.every((type) => type === "boolean") ? "boolean" : undefined;
}

/** One entry for each alternative of the schema that has this path. */
function typesAt(schema: z.core.$ZodType, path: string[]): (FieldType | undefined)[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return typesAt(def.innerType, path);
  if (def.type === "union") return def.options.flatMap((option) => typesAt(option, path));
  const [key, ...rest] = path;
  if (key === undefined) {
    const type = def.type === "literal" ? typeof def.values[0] : def.type;
    return [type === "number" || type === "boolean" ? type : undefined];
  }
  if (def.type === "array") return typesAt(def.element, rest);
  if (def.type === "record") return typesAt(def.valueType, rest);
  const field = def.type === "object" && Object.hasOwn(def.shape, key) && def.shape[key];
  if (!field) return [];
  return JSON_SCHEMA_FIELDS.includes(key) ? [keywordTypeAt(rest)] : typesAt(field, rest);
}

function keywordTypeAt([keyword = "", ...rest]: string[]): FieldType | undefined {
  if (rest.length === 0) {
    if (NUMBER_KEYWORD.test(keyword)) return "number";
    return BOOLEAN_KEYWORD.test(keyword) ? "boolean" : undefined;
  }
  if (HOLDS_ONE_SCHEMA.test(keyword)) return keywordTypeAt(rest);
  return HOLDS_SCHEMAS.test(keyword) ? keywordTypeAt(rest.slice(1)) : undefined;
}
