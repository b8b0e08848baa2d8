/** Turns a prompt into a request body. Parts that recur between steps are serialised once. */
import {
  type JsonObject,
  type Model,
  memoByIdentity,
  type Prompt,
  type PromptTool,
  stringifyJson,
} from "@countersign/core";
import type { Target, Turn, Writer } from "./adapters/adapter.ts";
import { wireJson } from "./adapters/body.ts";
import { ADAPTERS } from "./adapters/index.ts";
import { dialectOf } from "./dialect.ts";
import { endpointUrl } from "./http/endpoint.ts";
import { wireName } from "./names.ts";
import { portableForm } from "./schema/portable.ts";
import { strictForm } from "./schema/strict.ts";

interface AvailableTool {
  tool: PromptTool;
  name: string;
  strict: boolean;
  definition: string;
}

export interface Connection extends Target {
  url: string;
  writer: Writer;
  availableTools(tools: readonly PromptTool[]): {
    text: string;
    byWireName: Map<string, AvailableTool>;
  };
}

export const connectionTo = memoByIdentity((model: Model): Connection => {
  const adapter = ADAPTERS[model.api];
  const url = endpointUrl(model.base_url, adapter.path);
  const origin = `${url.origin}${url.pathname} ${model.model}`;
  const target = { model, dialect: dialectOf(model), origin };
  const writer = adapter.writer(target);
  const prepared = memoByIdentity((tool: PromptTool) => prepareTool(tool, target, writer));
  const availableTools = memoByIdentity((tools: readonly PromptTool[]) => {
    const all = tools.map(prepared);
    return {
      text: all.map(({ definition }) => definition).join(","),
      byWireName: new Map(all.map((entry) => [entry.name, entry])),
    };
  });
  return { ...target, url: url.href, writer, availableTools };
});

function prepareTool(tool: PromptTool, { dialect }: Target, writer: Writer): AvailableTool {
  const name = wireName(tool.name, dialect);
  const schema = dialect.strictTools ? strictForm(tool.parameters).schema : null;
  const strict = schema !== null;
  const parameters = schema ?? portableForm(tool.parameters);
  const definition = writer.tool({ name, description: tool.description, parameters, strict });
  return { tool, name, strict, definition: wireJson(definition) };
}

/** The strict form of the answer's schema, if the provider is to enforce it. */
export function enforcedAnswer({ dialect }: Target, prompt: Prompt): JsonObject | undefined {
  if (!prompt.outputSchema || dialect.strictAnswer === "never") return undefined;
  if (dialect.strictAnswer === "without_tools" && prompt.tools.length > 0) return undefined;
  return strictForm(prompt.outputSchema).schema ?? undefined;
}

const escaped = memoByIdentity(({ text }: { text: string }) => wireJson(text).slice(1, -1));

/** The schema is stated even when enforced: local servers do not show it to the model. */
const schemaNote = memoByIdentity((schema: JsonObject) => ({
  text: `Give your final answer as JSON alone, with no code fence, matching this JSON Schema:\n${stringifyJson(schema)}`,
}));

export function requestBody(connection: Connection, prompt: Prompt, stop?: string): string {
  const system: string[] = [];
  const turns: Turn[] = [];
  for (const message of prompt.messages) {
    if (message.role !== "system") turns.push(message as Turn);
    else if (message.text) system.push(escaped(message));
  }
  if (prompt.outputSchema) system.push(escaped(schemaNote(prompt.outputSchema)));
  const choice = prompt.tools.length > 0 ? prompt.toolChoice : undefined;
  return connection.writer.body({
    // One system message, because many chat templates refuse a second.
    system: system.length > 0 ? `"${system.join("\\n\\n")}"` : "",
    turns,
    tools: connection.availableTools(prompt.tools).text,
    hostedTools: prompt.hostedTools,
    toolChoice: choice && wireName(choice, connection.dialect),
    answerSchema: enforcedAnswer(connection, prompt),
    stop,
  });
}
