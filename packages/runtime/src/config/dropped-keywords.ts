/** What saving drops from the schemas as they were written: up to draft 7, the keywords beside a `$ref`. */
import type { ConfigRequest, JsonObject } from "@countersign/core";
import { findLostConstraint, ignoredKeywords, importedName } from "@countersign/tools";
import { type Address, about, type Config, type Finding } from "./resources.ts";

interface WrittenSchema {
  address: Address;
  field: string;
  schema: JsonObject | undefined;
  storedIn(config: Config): JsonObject | undefined;
}

function writtenSchemas({
  tools = {},
  toolsets = {},
  agents = {},
}: ConfigRequest): WrittenSchema[] {
  const parametersOf = (name: string) => (config: Config) => config.get("tool", name)?.parameters;
  return [
    ...Object.entries(tools).map(([name, { parameters }]) => ({
      address: { kind: "tool", name } as const,
      field: "parameters",
      schema: parameters,
      storedIn: parametersOf(name),
    })),
    ...Object.entries(toolsets).flatMap(([name, { overrides = {} }]) =>
      Object.entries(overrides).map(([tool, { parameters }]) => ({
        address: { kind: "toolset", name } as const,
        field: `overrides.${tool}.parameters`,
        schema: parameters,
        storedIn: parametersOf(importedName(name, tool)),
      })),
    ),
    ...Object.entries(agents).map(([name, { output_schema }]) => ({
      address: { kind: "agent", name } as const,
      field: "output_schema",
      schema: output_schema,
      storedIn: (config: Config) => config.get("agent", name)?.output_schema,
    })),
  ];
}

/** Dropping a keyword is a warning, or an error if the stored schema enforces it, as one that 0.1.0 saved does. */
export function checkDroppedKeywords(request: ConfigRequest, before: Config, after: Config) {
  const errors: Finding[] = [];
  const warnings: Finding[] = [];
  for (const { address, field, schema, storedIn } of writtenSchemas(request)) {
    const ignored = schema ? ignoredKeywords(schema) : [];
    if (!schema || ignored.length === 0) continue;
    warnings.push(...about(address, ignored, field));
    const [stored, saved] = [storedIn(before), storedIn(after)];
    const lost = stored && saved && findLostConstraint(stored, schema, saved);
    if (lost) errors.push(...about(address, [lost], field));
  }
  return { errors, warnings };
}
