/** Whether dropping the keywords beside a `$ref` would take a constraint from a stored schema. */
import {
  abbreviate,
  type FieldError,
  isJsonObject,
  type Json,
  type JsonObject,
} from "@countersign/core";
import { isAssertion } from "./assertions.ts";
import { HOLDS_LIST, HOLDS_MAP, HOLDS_ONE, mapSubschemas, memberOf } from "./keywords.ts";
import { ignoredMessage, normaliseKeepingAll } from "./normalise.ts";

/** With the assertions, the keywords by which a schema may refuse a value. */
const STRUCTURAL = new Set([
  ...[HOLDS_ONE, HOLDS_LIST, HOLDS_MAP].flatMap((keywords) => [...keywords]),
  ...["type", "required", "dependentRequired", "minContains", "maxContains"],
  ...["$dynamicRef", "$recursiveRef"],
]);

/** The first place where `stored` has a constraint beside a `$ref` that `written` has too, and `saved` lacks. */
export function findLostConstraint(
  stored: JsonObject,
  written: JsonObject,
  saved: JsonObject,
): FieldError | undefined {
  let found: FieldError | undefined;
  function visit(
    schema: Json,
    meant: Json | undefined,
    kept: Json | undefined,
    path: string[],
  ): Json {
    if (found || !isJsonObject(schema) || !isJsonObject(meant)) return schema;
    const isLost = (keyword: string) =>
      (STRUCTURAL.has(keyword) || isAssertion(keyword, schema[keyword])) &&
      Object.hasOwn(meant, keyword) &&
      memberOf(kept, keyword) === undefined;
    const lost = "$ref" in schema && "$ref" in meant ? Object.keys(schema).filter(isLost) : [];
    if (lost.length > 0) {
      const message = ignoredMessage(lost, "would no longer be enforced");
      found = { path: abbreviate(path.join("."), 1000), message };
    }
    return mapSubschemas(schema, (subschema, keys) =>
      visit(subschema, keys.reduce(memberOf, meant), keys.reduce(memberOf, kept), [
        ...path,
        ...keys,
      ]),
    );
  }
  // Normalising moves subschemas, so the places match only between normalised schemas.
  visit(stored, normaliseKeepingAll(written), saved, []);
  return found;
}
