/** Removes the nulls that Structured Outputs writes for absent fields. */
import {
  isJsonObject,
  type Json,
  type JsonObject,
  keysAsWritten,
  objectOf,
  stringifyJson,
  tryParseJson,
} from "@countersign/core";
import { asList, asObject } from "../fields.ts";
import { allowsNull, alternatives } from "./refs.ts";

/** Returns the text unchanged if it is not JSON or has no nulls to drop. */
export function dropAddedNulls(text: string, root: JsonObject): string {
  if (!text.includes("null")) return text;
  const parsed = tryParseJson(text);
  if (!parsed.ok) return text;
  let dropped = false;

  const clean = (value: Json, schemas: (Json | undefined)[]): Json => {
    if (Array.isArray(value)) {
      const items = alternatives(schemas, root).map((schema) => schema.items);
      return value.map((item) => clean(item, items));
    }
    if (!isJsonObject(value)) return value;
    const branches = branchesFor(value, alternatives(schemas, root));
    const kept: [string, Json][] = [];
    for (const key of keysAsWritten(value)) {
      const member = value[key] ?? null;
      const owners = branches.filter((branch) => declares(branch, key));
      const declared = owners.map((owner) => asObject(owner.properties)[key]);
      const added =
        member === null &&
        owners.some((owner) => !asList(owner.required).includes(key)) &&
        !declared.some((schema) => allowsNull(schema, root));
      if (added) dropped = true;
      else kept.push([key, clean(member, declared)]);
    }
    return objectOf(kept);
  };

  const cleaned = clean(parsed.value, [root]);
  return dropped ? stringifyJson(cleaned) : text;
}

function declares(schema: JsonObject, key: string): boolean {
  return Object.hasOwn(asObject(schema.properties), key);
}

/** Returns the branches of a union that match the object's keys and fixed values. */
function branchesFor(value: JsonObject, branches: JsonObject[]): JsonObject[] {
  if (branches.length < 2) return branches;
  const fitting = branches.filter((branch) =>
    Object.entries(value).every(([key, member]) => {
      if (!declares(branch, key)) return false;
      const property = asObject(asObject(branch.properties)[key]);
      const fixed = property.const === undefined ? asList(property.enum) : [property.const];
      return typeof member === "object" || fixed.length === 0 || fixed.includes(member);
    }),
  );
  return fitting.length > 0 ? fitting : branches;
}
