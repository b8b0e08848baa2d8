/** Which tools a run may use, and how they look to the model. */
import type { Agent } from "../config/agent.ts";
import type { Catalog } from "../config/catalog.ts";
import type { Tool } from "../config/tool.ts";
import type { PromptTool } from "../ports/model.ts";
import type { Draft } from "../run/draft.ts";
import {
  isJsonObject,
  type JsonObject,
  keysAsWritten,
  objectOf,
  stringifyJson,
} from "../values/json.ts";
import { matchesGlob } from "../values/text.ts";
import type { Call } from "./call.ts";
import { READ_RESULT, readResultTool } from "./read-result.ts";

export interface Offer {
  tools: PromptTool[];
  /** The same, and `read_result` if the agent does not list it itself. */
  withReader: PromptTool[];
}

/** The pinned tool, unless it has been deleted since: that stops it at once, even if its name is used again. */
export function findTool({ ctx }: Draft, name: string): Tool | undefined {
  const tool = ctx.pinned.tools.get(name);
  if (tool) return (ctx.live.toolDeletions.get(name) ?? 0) > ctx.pinned.revision ? undefined : tool;
  return name === READ_RESULT ? readResultTool : undefined;
}

/** A call's arguments as the model may be told them: without those that the service binds. */
export function shownArguments({ ctx }: Draft, { tool, arguments: args }: Call): string {
  const bind = ctx.pinned.tools.get(tool)?.bind ?? {};
  return stringifyJson(pick(args ?? {}, (key) => !Object.hasOwn(bind, key)));
}

const offers = new WeakMap<Catalog, WeakMap<string[], Offer>>();

/** The agent's tools, narrowed by the workflow step that has the model. */
export function offerOf({ agent, progress, ctx }: Draft): Offer {
  const narrowed = progress.workflow && agent.workflow?.[progress.workflow.step]?.tools;
  const byGlobs = offers.get(ctx.pinned) ?? new WeakMap<string[], Offer>();
  const offer = byGlobs.get(narrowed ?? agent.tools) ?? makeOffer(ctx.pinned, agent, narrowed);
  offers.set(ctx.pinned, byGlobs.set(narrowed ?? agent.tools, offer));
  return offer;
}

function makeOffer(catalog: Catalog, agent: Agent, narrowed: string[] | undefined): Offer {
  const all = [...catalog.tools.keys()].sort();
  const names = new Set(
    agent.tools.flatMap((glob) => all.filter((name) => matchesGlob(glob, name))),
  );
  const tools = [...names]
    .filter((name) => narrowed?.some((glob) => matchesGlob(glob, name)) ?? true)
    .flatMap((name) => {
      const tool = catalog.tools.get(name);
      return tool ? [describe(name, tool)] : [];
    });
  const withReader = [...tools, describe(READ_RESULT, readResultTool)];
  return { tools: agent.tools.includes(READ_RESULT) ? withReader : tools, withReader };
}

function describe(name: string, { description, parameters, bind }: Tool): PromptTool {
  if (!bind) return { name, description, parameters };
  const { properties, required } = parameters;
  const isFree = (key: unknown) => !Object.hasOwn(bind, String(key));
  const visible = {
    ...parameters,
    ...(isJsonObject(properties) && { properties: pick(properties, isFree) }),
    ...(Array.isArray(required) && { required: required.filter(isFree) }),
  };
  return { name, description, parameters: visible };
}

function pick(object: JsonObject, keep: (key: string) => boolean): JsonObject {
  return objectOf(
    keysAsWritten(object)
      .filter(keep)
      .map((key) => [key, object[key] ?? null]),
  );
}
