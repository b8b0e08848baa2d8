import { setImmediate as yieldToOthers } from "node:timers/promises";
import {
  clip,
  describeErrors,
  type FieldError,
  stringifyJson,
  type Tool,
  type ToolFields,
  type Toolset,
} from "@countersign/core";
import type { ToolCall } from "./call.ts";
import { defineTool } from "./define.ts";
import { listMcpTools } from "./mcp/list.ts";
import { readDocument } from "./openapi/document.ts";
import { listOperations } from "./openapi/operations.ts";
import { SourceError, type SourceTool, Unmappable } from "./source.ts";

interface Imported {
  /** By full name. */
  tools: Record<string, Tool>;
  /** By the source's own names. */
  skipped: { name: string; reason: string }[];
}

const MAX_TOOLS = 2000;
const MAX_TOOLSET_CHARS = 16_000_000;
const MAX_NAME_LENGTH = 128;
const MAX_DESCRIPTION_LENGTH = 32_768;

/** Reads a toolset's source once. The tools hold all that a later call needs. */
export async function importToolset(
  name: string,
  toolset: Toolset,
  access: Pick<ToolCall, "outbound" | "secret" | "connectionToken">,
): Promise<Imported | { errors: FieldError[] }> {
  try {
    const offered =
      toolset.type === "mcp"
        ? await listMcpTools(toolset, access)
        : listOperations(await readDocument(toolset.document), toolset);
    const errors = unknownNames(toolset, offered);
    return errors.length > 0 ? { errors } : await defineAll(name, toolset, offered);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return { errors: [{ path: error.path, message: error.message }] };
  }
}

export function importedName(toolset: string, tool: string): string {
  return `${toolset}.${tool.replace(/[^A-Za-z0-9_.-]/g, "_")}`;
}

function unknownNames({ include = [], overrides = {} }: Toolset, offered: SourceTool[]) {
  const known = new Set(offered.map(({ name }) => name));
  return [
    ...include.map((name, index) => ({ name, path: `include.${index}` })),
    ...Object.keys(overrides).map((name) => ({ name, path: `overrides.${name}` })),
  ]
    .filter(({ name }) => !known.has(name))
    .map(({ name, path }) => ({ path, message: `the source has no tool named "${name}"` }));
}

async function defineAll(prefix: string, toolset: Toolset, offered: SourceTool[]) {
  const { include } = toolset;
  const overrides = new Map(Object.entries(toolset.overrides ?? {}));
  const chosen = offered.filter(({ name }) => include?.includes(name) ?? true);
  if (chosen.length > MAX_TOOLS) throw tooLarge(`more than ${MAX_TOOLS} tools`);
  const imported: Imported = { tools: {}, skipped: [] };
  const errors: FieldError[] = [];
  let chars = 0;

  for (const source of chosen) {
    await yieldToOthers();
    const { name } = source;
    const fullName = importedName(prefix, name);
    const defined = nameError(fullName, imported) ?? define(source, overrides.get(name));
    if ("tool" in defined) {
      imported.tools[fullName] = defined.tool;
      chars += stringifyJson(defined.tool).length;
      if (chars > MAX_TOOLSET_CHARS)
        throw tooLarge(`over ${MAX_TOOLSET_CHARS} characters of tools`);
      continue;
    }
    // A tool that the tenant asked for by name must not go missing quietly.
    const reason = describeErrors(defined.errors);
    const message = `"${name}" cannot be imported: ${reason}`;
    if (overrides.has(name)) errors.push({ path: `overrides.${name}`, message });
    else if (include) errors.push({ path: `include.${include.indexOf(name)}`, message });
    else imported.skipped.push({ name, reason });
  }
  return errors.length > 0 ? { errors } : imported;
}

function nameError(fullName: string, { tools }: Imported) {
  if (fullName.length > MAX_NAME_LENGTH) {
    return toolError(`its full name is longer than ${MAX_NAME_LENGTH} characters`);
  }
  return Object.hasOwn(tools, fullName)
    ? toolError(`another tool is named ${fullName}`)
    : undefined;
}

function define(source: SourceTool, override: ToolFields = {}): ReturnType<typeof defineTool> {
  try {
    const described = source.describe();
    // An operation sends only the arguments that it lists, so any other binding would be dropped.
    const stray = Object.keys(override.bind ?? {}).find(
      (name) => !Object.hasOwn(Object(described.parameters.properties), name),
    );
    if (stray !== undefined && described.executor.type === "openapi") {
      return toolError(`bind names ${stray}, which is not one of its arguments`);
    }
    const description = clip(described.description, MAX_DESCRIPTION_LENGTH);
    return defineTool({ ...described, description, ...override });
  } catch (error) {
    if (error instanceof Unmappable) return toolError(error.message);
    throw error;
  }
}

function toolError(message: string): { errors: FieldError[] } {
  return { errors: [{ path: "", message }] };
}

function tooLarge(what: string): SourceError {
  return new SourceError("include", `the source has ${what}; list those that are needed`);
}
