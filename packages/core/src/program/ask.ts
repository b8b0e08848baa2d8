import { tellOfLateOutcomes } from "../call/news.ts";
import type { Prompt } from "../ports/model.ts";
import type { Draft } from "../run/draft.ts";
import { maySpend } from "../run/end.ts";
import { timeLeftMs } from "../run/limits.ts";
import { COMPACT_ABOVE, compact, summaryPrompt } from "../thread/compact.ts";
import type { View } from "../thread/render.ts";
import { modelOf, windowOf } from "../thread/window.ts";
import { stopLoop } from "./loop.ts";
import { currentPlan, currentView, promptOf, promptTokens } from "./prompt.ts";

/** The estimate runs high by about this much on prose, so a prompt within it is still worth sending. */
const ESTIMATE_SLACK = 4 / 3;

/** Asks the model for its next reply, once budgets, backoff and its window allow. */
export function askModel(draft: Draft): boolean {
  const { progress, run, ctx } = draft;
  if (!maySpend(draft, "reply")) return false;
  tellOfLateOutcomes(draft);
  if (progress.retry && progress.retry.dueAt > ctx.now) return false;
  const stepLimit = progress.workflow && draft.agent.workflow?.[progress.workflow.step]?.steps;
  if (stepLimit && run.usage.steps - (progress.workflow?.loopingSince ?? 0) >= stepLimit) {
    stopLoop(draft, "workflow_failed", `The loop gave no answer in ${stepLimit} steps.`);
    return true;
  }

  const view = currentView(draft);
  const prompt = promptOf(draft, view);
  const window = windowOf(draft);
  const isLong = window < Infinity && promptTokens(prompt) > window * COMPACT_ABOVE;
  if (isLong || progress.window?.refused) return makeRoom(draft, view, prompt);
  return ask(draft, "ask", prompt);
}

function ask(draft: Draft, type: "ask" | "summarise", prompt: Prompt): false {
  const model = modelOf(draft);
  draft.effects.push({
    type,
    ask: draft.progress.asks,
    model: type === "ask" ? model : { ...model, protocol: "tools" },
    prompt: { withinMs: timeLeftMs(draft), ...prompt },
  });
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
    if (mayFit) return ask(draft, "ask", prompt);
    const verdict = progress.window?.refused
      ? "which the provider refuses as too long"
      : "more than the model's window holds";
    const message = `The instructions, tools, task and latest turn take about ${tokens} tokens, ${verdict}.`;
    stopLoop(draft, "context_overflow", message);
    return true;
  }
  progress.window &&= { ...progress.window, refused: false };
  if (plan.dropped.length > 0) return ask(draft, "summarise", summaryPrompt(view, plan));
  compact(draft, view, plan, { summary: null });
  return true;
}
