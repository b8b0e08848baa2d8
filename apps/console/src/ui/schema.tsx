/** A JSON Schema as a list of fields, which open to the fields within them. */
import { stringifyJson } from "@countersign/client";
import { useState } from "react";
import { Text } from "./text.tsx";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** The schemas that a `$ref` may name, by its last segment. */
export type Named = Record<string, Schema>;

export function resolve(schema: Schema, named: Named): Schema {
  return named[schema.$ref?.split("/").at(-1) ?? ""] ?? schema;
}

export function choicesOf({ anyOf, oneOf }: Schema): Schema[] | undefined {
  return anyOf ?? oneOf;
}

function typeOf(schema: Schema): string {
  const choices = choicesOf(schema);
  if (schema.$ref) return schema.$ref.replace(/.*\/|Input$/g, "");
  if (choices) return [...new Set(choices.map(typeOf))].join(" | ");
  if (schema.const !== undefined) return stringifyJson(schema.const);
  if (schema.enum) return schema.enum.map((value) => stringifyJson(value)).join(" | ");
  if (schema.type === "array") return `array of ${typeOf(schema.items ?? {})}`;
  return schema.format ?? [schema.type ?? "any"].flat().join(" | ");
}

/** The objects with fields that a value of this schema is, or holds. */
function shapesOf(given: Schema, named: Named): Schema[] {
  const schema = resolve(given, named);
  if (Object.keys(schema.properties ?? {}).length > 0) return [schema];
  const inner = choicesOf(schema) ?? [schema.items ?? schema.additionalProperties];
  return inner.flatMap((each) => (each && typeof each === "object" ? shapesOf(each, named) : []));
}

export function SchemaFields({ schema, named = {} }: { schema: Schema; named?: Named }) {
  const shapes = shapesOf(schema, named);
  if (shapes.length === 0) return <p className="muted">No fields are listed.</p>;
  return shapes.map(({ properties = {}, required }, index) => (
    <ul key={index} className="fields">
      {index > 0 && <li className="muted small">Or:</li>}
      {Object.entries(properties).map(([name, field]) => (
        <SchemaField
          key={name}
          name={name}
          schema={field}
          named={named}
          required={required?.includes(name)}
        />
      ))}
    </ul>
  ));
}

function SchemaField(props: {
  name: string;
  schema: Schema;
  named: Named;
  required?: boolean | undefined;
}) {
  const { name, schema, named, required } = props;
  const [open, setOpen] = useState(false);
  const fallback = schema.default === undefined ? "" : `, default ${stringifyJson(schema.default)}`;
  return (
    <li>
      <div>
        <strong className="mono">
          <Text>{name}</Text>
        </strong>{" "}
        <span className="muted small">
          <Text>{typeOf(schema) + fallback}</Text>
        </span>{" "}
        {required && !fallback && <span className="required small">required</span>}
      </div>
      {schema.description && <Described text={String(schema.description)} />}
      {shapesOf(schema, named).length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary className="muted small">Its fields</summary>
          {open && <SchemaFields schema={schema} named={named} />}
        </details>
      )}
    </li>
  );
}

/** Text in which backticks mark code. */
export function Described({ text }: { text: string }) {
  return (
    <p>
      {text.split("`").map((piece, index) => (
        <span key={index} className={index % 2 ? "mono" : undefined}>
          <Text>{piece}</Text>
        </span>
      ))}
    </p>
  );
}
