import { isJsonObject } from "@countersign/core";
import type { z } from "zod";

type Schema = z.core.$ZodType;

/** How many values of the input the schema will check. Free-form JSON counts as one. */
export function countFields(schema: Schema | undefined, input: unknown): number {
  if (!schema || typeof input !== "object" || input === null) return 1;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return countFields(def.innerType, input);
  if (def.type === "union") {
    return Math.max(...def.options.map((option) => countFields(option, input)));
  }
  let count = 1;
  if (def.type === "array" && Array.isArray(input)) {
    for (const item of input) count += countFields(def.element, item);
  } else if ((def.type === "object" || def.type === "record") && isJsonObject(input)) {
    for (const [key, value] of Object.entries(input)) {
      if (def.type === "record") count += countFields(def.valueType, value);
      else count += Object.hasOwn(def.shape, key) ? countFields(def.shape[key], value) : 1;
    }
  }
  return count;
}
