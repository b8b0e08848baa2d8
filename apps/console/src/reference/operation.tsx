import { Badge, type Tone } from "../ui/badge.tsx";
import { Described, type Named, type Schema, SchemaFields } from "../ui/schema.tsx";
import { Code } from "../ui/text.tsx";
import { jsonSchemaOf, type Operation } from "./document.ts";
import { curlOf, exampleOf } from "./example.ts";

const METHOD_TONES: Record<string, Tone> = { GET: "good", POST: "accent", DELETE: "bad" };
const ACCESS: Record<string, string> = { open: "No key", any: "Any key", admin: "Admin key" };
const PLACES = { path: "Path", query: "Query", header: "Headers" };

export function OperationView({ operation, named }: { operation: Operation; named: Named }) {
  const { method, path, description, "x-scope": scope } = operation;
  const body = jsonSchemaOf(operation.requestBody);
  const statuses = Object.keys(operation.responses).filter((status) => status.startsWith("2"));
  const reply = jsonSchemaOf(operation.responses[statuses[0] ?? ""]);
  return (
    <article id={operation.operationId} className="operation halves">
      <div className="stack">
        <div className="stack tight">
          <h3>{operation.summary}</h3>
          <div className="row">
            <Badge tone={METHOD_TONES[method] ?? "warn"}>{method}</Badge>
            <code>{path}</code>
          </div>
          <p className="muted small">
            {ACCESS[scope] ?? `Scope ${scope}`}
            {operation["x-or-scope"] && ` or ${operation["x-or-scope"]}`}
            {operation["x-and-scope"] && ` and ${operation["x-and-scope"]}`}
            {operation["x-backend-only"] && ", backend keys only"}
          </p>
          {description && <Described text={description} />}
        </div>
        {Object.entries(PLACES).map(([place, title]) => (
          <Fields key={place} title={title} schema={parametersOf(operation, place)} named={named} />
        ))}
        <Fields title="Body" schema={body} named={named} />
        {reply && (
          <details>
            <summary>Fields of the reply</summary>
            <SchemaFields schema={reply} named={named} />
          </details>
        )}
      </div>
      <div className="stack tight">
        <h4>Request</h4>
        <Code of={curlOf(operation, named, location.origin)} />
        <h4>Reply {statuses.join(" or ")}</h4>
        {reply ? <Code of={exampleOf(reply, named)} /> : <p className="muted">It has no body.</p>}
      </div>
    </article>
  );
}

function parametersOf({ parameters = [] }: Operation, place: string): Schema | undefined {
  const given = parameters.filter((parameter) => parameter.in === place);
  if (given.length === 0) return undefined;
  return {
    properties: Object.fromEntries(
      given.map(({ name, description, schema }) => [name, { description, ...schema }]),
    ),
    required: given.flatMap(({ name, required }) => (required ? name : [])),
  };
}

function Fields({
  title,
  schema,
  named,
}: {
  title: string;
  schema: Schema | undefined;
  named: Named;
}) {
  if (!schema) return null;
  return (
    <div className="stack tight">
      <h4>{title}</h4>
      <SchemaFields schema={schema} named={named} />
    </div>
  );
}
