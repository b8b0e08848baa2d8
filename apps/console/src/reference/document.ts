/** The parts of an OpenAPI document that the reference shows. */
import type { Named, Schema } from "../ui/schema.tsx";

type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
  "x-scope": string;
  "x-or-scope"?: string;
  "x-and-scope"?: string;
  "x-backend-only"?: boolean;
}

export interface OpenApi {
  info: { description: string };
  paths: Record<string, Record<string, Omit<Operation, "method" | "path">>>;
  components: { schemas: Named };
}

/** By tag, in the document's order but with the service's own routes last. */
export function groupsOf({ paths }: OpenApi): [tag: string, operations: Operation[]][] {
  const groups = new Map<string, Operation[]>();
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const [tag = "Other"] = operation.tags;
      groups.set(tag, [
        ...(groups.get(tag) ?? []),
        {
          ...operation,
          summary: operation.summary.replaceAll("`", ""),
          method: method.toUpperCase(),
          path,
        },
      ]);
    }
  }
  return [...groups].toSorted(([a], [b]) => Number(a === "Service") - Number(b === "Service"));
}

export function jsonSchemaOf(part: { content?: Content } | undefined): Schema | undefined {
  return part?.content?.["application/json"]?.schema;
}
