import type { Prompt } from "../ports/model.ts";
import type { Draft } from "../run/draft.ts";
import { maySpend } from "../run/end.ts";
import { COMPACT_ABOVE, compact, summaryPrompt } from "../thread/compact.ts";
import { toolAuthor } from "../thread/message.ts";
import type { View } from "../thread/render.ts";
import { modelOf, windowOf } from "../thread/window.ts";
import { abbreviate } from "../values/text.ts";
import { stopLoop } from "./loop.ts";
import { currentPlan, currentView, promptOf, promptTokens } from "./prompt.ts";

/** The estimate runs high by about this much on prose, so a prompt within it is still worth sending. */
const ESTIMATE_SLACK = 4 / 3;

/** Asks the model for its next reply, once budgets, backoff and its window allow. */
export function askModel(draft: Draft): boolean {
  const { progress, run, ctx } = draft;
  if (!maySpend(draft, "reply")) return false;
  if (progress.retry && progress.retry.dueAt > ctx.now) return false;
  const stepLimit = progress.workflow && draft.agent.workflow?.[progress.workflow.step]?.steps;
  if (stepLimit && run.usage.steps - (progress.workflow?.loopingSince ?? 0) >= stepLimit) {
    stopLoop(draft, "workflow_failed", `The loop gave no answer in ${stepLimit} steps.`);
    return true;
  }

  tellOfLateOutcomes(draft);
  const view = currentView(draft);
  const prompt = promptOf(draft, view);
  const window = windowOf(draft);
  const isLong = window < Infinity && promptTokens(prompt) > window * COMPACT_ABOVE;
  if (isLong || progress.window?.refused) return makeRoom(draft, view, prompt);
  return ask(draft, prompt);
}

function ask(draft: Draft, prompt: Prompt): false {
  draft.effects.push({ type: "ask", ask: draft.progress.asks, model: modelOf(draft), prompt });
  return false;
}

function makeRoom(draft: Draft, view: View, prompt: Prompt): boolean {
  const { progress } = draft;
  const model = modelOf(draft);
  const plan = currentPlan(draft, view);
  if (!plan) {
    const tokens = promptTokens(prompt);
    const mayFit =
      !progress.window?.refused && tokens <= (model.context_window ?? Infinity) * ESTIMATE_SLACK;
    if (mayFit) return ask(draft, prompt);
    const message = `The instructions, tools, task and latest turn take about ${tokens} tokens, more than the model's window holds.`;
    stopLoop(draft, "context_overflow", message);
    return true;
  }
  progress.window &&= { ...progress.window, refused: false };
  if (plan.dropped.length === 0) {
    compact(draft, view, plan, null);
    return true;
  }
  const plain = { ...model, protocol: "tools" } as const;
  draft.effects.push({
    type: "summarise",
    ask: progress.asks,
    model: plain,
    prompt: summaryPrompt(view, plan),
  });
  return false;
}

/** A result is given once and never rewritten, so news of an unknown write comes as a notice. */
function tellOfLateOutcomes(draft: Draft): void {
  for (const call of draft.calls) {
    if (!call.doubt || call.status === "unknown") continue;
    const about = `${call.id}:${call.status}`;
    const told = draft.messages.findLast(
      ({ callId, body }) => callId === call.id || body.about === about,
    );
    if (
      !told ||
      told.body.about === about ||
      (told.seq === call.outcomeSeq && told.runId === call.runId)
    )
      continue;
    const result = call.outcome?.result;
    const news =
      result === undefined
        ? "did not take effect"
        : "did take effect (succeeded). Do not repeat it";
    draft.notice(`It is now known that the call ${call.shownId} of ${call.tool} ${news}.`, about);
    if (result === undefined) continue;
    draft.addMessage(toolAuthor("document", call.trust), {
      name: `result of ${call.shownId}`,
      text: abbreviate(result, 4000),
    });
  }
}
