import { factsOf, runFacts } from "../call/facts.ts";
import { offerOf } from "../call/offer.ts";
import { type HostedTool, hostedType } from "../config/agent.ts";
import type { Prompt } from "../ports/model.ts";
import type { Draft } from "../run/draft.ts";
import { type Plan, planCompaction } from "../thread/compact.ts";
import { promptMessages, type View, viewOf } from "../thread/render.ts";
import { modelOf, tokensIn, tokensInAll, windowOf } from "../thread/window.ts";
import type { JsonObject } from "../values/json.ts";

export function currentView(draft: Draft): View {
  const citable = draft.agent.verifiers?.some(({ type }) => type === "citations") ?? false;
  return viewOf(draft, draft.run.id, { citable });
}

export function promptOf(draft: Draft, view: View): Prompt {
  const { tools, withReader } = offerOf(draft);
  // Anthropic binds its reasoning signatures to the tool list, so there the list must not change.
  const offersReader =
    (modelOf(draft).api === "anthropic_messages" && tools.length > 0) ||
    view.recent.some(({ clipped }) => clipped);
  return {
    messages: promptMessages(view),
    tools: offersReader ? withReader : tools,
    hostedTools: draft.agent.hosted_tools?.filter((tool) => mayHost(draft, tool)) ?? [],
    toolChoice: requiredTool(draft),
    outputSchema: outputSchemaOf(draft),
  };
}

export function promptTokens({ messages, tools, outputSchema }: Prompt): number {
  return tokensInAll(messages) + tokensIn(tools) + tokensIn(outputSchema);
}

export function currentPlan(draft: Draft, view: View): Plan | null {
  const overhead = tokensIn(offerOf(draft).withReader) + tokensIn(outputSchemaOf(draft));
  return planCompaction(view, draft.run.id, windowOf(draft), overhead);
}

/** The tool that this reply must call: the agent's `tool_choice`, until a reply has been accepted. */
export function requiredTool(draft: Draft): string | undefined {
  const { tool_choice } = draft.agent;
  if (!tool_choice || draft.progress.replies > 0) return undefined;
  return offerOf(draft).tools.find(({ name }) => name === tool_choice)?.name;
}

/** In a workflow, only a loop step that may turn out to be the last gives the run's output. */
export function outputSchemaOf({ agent, progress }: Draft): JsonObject | undefined {
  const [step, ...later] = agent.workflow?.slice(progress.workflow?.step) ?? [];
  return !step?.for_each && later.every(({ when }) => when) ? agent.output_schema : undefined;
}

/** A hosted tool runs outside the gate, so nothing short of a plain `allow` offers it. */
function mayHost(draft: Draft, hosted: HostedTool): boolean {
  const tool = {
    name: `hosted.${hostedType(hosted)}`,
    effect: "read",
    trust: "untrusted",
  } as const;
  const facts = factsOf(runFacts(draft), tool, { arguments: {}, seenIn: {} }, draft.calls);
  return draft.ctx.authorise(facts).decision.decision === "allow";
}
