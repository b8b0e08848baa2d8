/** What saving drops from the schemas as they were written: up to draft 7, the keywords beside a `$ref`. */
import { abbreviate, type ConfigRequest, type JsonObject } from "@countersign/core";
import { constraintsAt, ignoredKeywords } from "@countersign/tools";
import { type Address, about, type Config, type Finding } from "./resources.ts";

const MAX_PER_SCHEMA = 10;
const REMEDY = 'put the "$ref" into an "allOf"';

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
        storedIn: parametersOf(`${name}.${tool}`),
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
    for (const [index, { path, keywords }] of ignoredKeywords(schema ?? {}).entries()) {
      const enforcedIn = (config: Config) => constraintsAt(storedIn(config), path);
      const [was, stays] = [enforcedIn(before), enforcedIn(after)];
      const lost = keywords.filter((keyword) => was.includes(keyword) && !stays.includes(keyword));
      const finding = (dropped: string[], consequence: string) => {
        const message = `up to draft 7, what stands beside "$ref" is ignored, so ${abbreviate(dropped.join(", "), 100)} ${consequence}; ${REMEDY}`;
        return about(address, [{ path: path.join("."), message }], field);
      };
      if (lost.length > 0) errors.push(...finding(lost, "would no longer be enforced"));
      else if (index < MAX_PER_SCHEMA) warnings.push(...finding(keywords, "will not be enforced"));
    }
  }
  return { errors, warnings };
}
