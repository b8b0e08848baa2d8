import { isJsonObject, type Json, type JsonObject, objectOf } from "@countersign/core";
import { entriesOf, fragmentSegments, mapSubschemas, without } from "../schema/keywords.ts";
import { Unmappable } from "../source.ts";
import { objectOr, target } from "./document.ts";

/** These cost a model tokens and tell it nothing, or would move the base of a rewritten `$ref`. */
const LEFT_OUT = /^(x-.*|xml|externalDocs|discriminator|\$id|\$schema|\$defs|definitions)$/;
const MAX_SCHEMAS = 20_000;

/** Copies the schemas of one operation out of its document. What they refer to goes to `$defs`. */
export function schemaCopier(document: JsonObject) {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  let copied = 0;

  const nameFor = (reference: string): string => {
    const known = names.get(reference);
    if (known) return known;
    const stem =
      fragmentSegments(reference)
        .at(-1)
        ?.replace(/[^\w.-]/g, "_") || "schema";
    const name = taken.has(stem) ? `${stem}~${names.size}` : stem;
    names.set(reference, name);
    taken.add(name);
    return name;
  };

  const copy = (schema: Json): Json => {
    if (++copied > MAX_SCHEMAS) throw new Unmappable("its schemas are too large");
    if (!isJsonObject(schema)) return schema;
    const kept = entriesOf(loosenChoice(withoutReadOnly(schema, document))).filter(
      ([key]) => !LEFT_OUT.test(key),
    );
    const node = mapSubschemas(objectOf(kept), copy);
    if (typeof node.$ref === "string")
      node.$ref = `#/$defs/${nameFor(node.$ref).replace("~", "~0")}`;
    return node;
  };

  return {
    /** A schema that is only a reference is written out, so that an argument's shape is in plain view. */
    copy(schema: Json = {}): Json {
      const { $ref, ...siblings } = objectOr(schema);
      const isBare = typeof $ref === "string" && Object.keys(siblings).length === 0;
      return copy(isBare ? target(document, $ref) : schema);
    },
    /** Call it last. */
    definitions(): JsonObject {
      const definitions: [string, Json][] = [];
      // Copying a definition can add names, which this loop then reaches.
      for (const [reference, name] of names) {
        definitions.push([name, copy(target(document, reference))]);
      }
      return definitions.length > 0 ? { $defs: objectOf(definitions) } : {};
    },
  };
}

/** Where a `discriminator` tells the branches apart, authors let a value match several of them. */
function loosenChoice(schema: JsonObject): JsonObject {
  const { discriminator, oneOf, anyOf } = schema;
  return discriminator && oneOf && !anyOf ? { ...without(schema, "oneOf"), anyOf: oneOf } : schema;
}

/** A `readOnly` property belongs to replies, even where the schema requires it. */
function withoutReadOnly(schema: JsonObject, document: JsonObject): JsonObject {
  const isReadOnly = (property: Json) => {
    const { readOnly, $ref } = objectOr(property);
    return (
      (readOnly ?? (typeof $ref === "string" && objectOr(target(document, $ref)).readOnly)) === true
    );
  };
  const properties = objectOr(schema.properties);
  const names = Object.keys(properties).filter((name) => isReadOnly(properties[name] as Json));
  if (names.length === 0) return schema;
  const { required } = schema;
  return {
    ...schema,
    properties: without(properties, ...names),
    ...(Array.isArray(required) && {
      required: required.filter((name) => !names.includes(name as string)),
    }),
  };
}
