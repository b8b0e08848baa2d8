import { invalidRequest, isJsonObject } from "@countersign/core";
import type { z } from "zod";

type Schema = z.core.$ZodType;

/**
 * How many values of the input the schema will check. Free-form JSON counts as one.
 * Refuses the one key of a map that zod would drop without a word.
 */
export function countFields(schema: Schema, input: unknown, path = ""): number {
  if (typeof input !== "object" || input === null) return 1;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return countFields(def.innerType, input, path);
  if (def.type === "union") {
    return Math.max(...def.options.map((option) => countFields(option, input, path)));
  }
  let count = 1;
  if (def.type === "array" && Array.isArray(input)) {
    for (const [index, item] of input.entries())
      count += countFields(def.element, item, `${path}${index}.`);
  } else if ((def.type === "object" || def.type === "record") && isJsonObject(input)) {
    for (const [key, value] of Object.entries(input)) {
      if (def.type === "record" && key === "__proto__") {
        throw invalidRequest([{ path: path + key, message: "cannot be used as a key" }]);
      }
      const field =
        def.type === "record" ? def.valueType : Object.hasOwn(def.shape, key) && def.shape[key];
      count += field ? countFields(field, value, `${path}${key}.`) : 1;
    }
  }
  return count;
}
