import type { Api } from "../../support/api.ts";
import { body } from "../countersign.ts";
import type { Context } from "./row.ts";
import { answer } from "./scripted-model.ts";

export const modelAt = (base_url: string, fields: object = {}) => ({
  base_url,
  model: "scripted",
  stream: false,
  ...fields,
});

export const toolAt = (url: string, effect: "read" | "write", fields: object = {}) => ({
  description: "A tool of the benchmark.",
  parameters: { type: "object", additionalProperties: true },
  effect,
  executor: { type: "http", url },
  ...fields,
});

interface Parts {
  /** By default, a scripted model that answers at once. */
  model?: object;
  tools?: Record<string, object>;
  /** Fields of the agent, whose name is `main`. */
  agent?: object;
  rules?: object[];
  secrets?: object;
  webhooks?: object;
}

export function configOf(serve: Context["serve"], parts: Parts) {
  const { model = modelAt(serve(() => answer())), tools = {}, agent, rules = [], ...rest } = parts;
  const limits = { steps: 5000, tool_calls: 5000 };
  const main = { model: "scripted", instructions: "Do the task.", tools: Object.keys(tools) };
  return {
    models: { scripted: model },
    tools,
    agents: { main: { ...main, limits, ...agent } },
    policy: { rules: [{ id: "all", when: "true", decision: "allow" }, ...rules] },
    ...rest,
  };
}

export async function configure(
  { api, serve }: { api: Api; serve: Context["serve"] },
  parts: Parts,
): Promise<void> {
  body(await api.put("/v1/config", configOf(serve, parts)));
}
