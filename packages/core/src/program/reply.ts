/** What the model's reply means for the run. */
import { failure } from "../call/call.ts";
import { propose } from "../call/propose.ts";
import type { Reply, TokenUsage } from "../ports/model.ts";
import type { Input } from "../run/change.ts";
import type { Draft } from "../run/draft.ts";
import { addUsage } from "../run/limits.ts";
import { compact } from "../thread/compact.ts";
import { AUTHORS, type Author, type Message, type MessageBody } from "../thread/message.ts";
import { shownIds } from "../thread/render.ts";
import { modelOf } from "../thread/window.ts";
import { abbreviate } from "../values/text.ts";
import { recordFailure, recordSummaryFailure } from "./failure.ts";
import { countErrors, stopLoop } from "./loop.ts";
import { readOutput } from "./output.ts";
import { currentPlan, currentView, outputSchemaOf, requiredTool } from "./prompt.ts";

type InputOf<Type> = Extract<Input, { type: Type }>;

export function recordModelOutcome(
  draft: Draft,
  { ask, outcome, durationMs }: InputOf<"model">,
): void {
  if (draft.ended || ask !== draft.progress.asks) return;
  draft.progress.asks++;
  if (outcome.type === "reply") recordReply(draft, outcome.reply, durationMs);
  else recordFailure(draft, outcome.failure, durationMs);
}

export function recordSummary(draft: Draft, { ask, outcome }: InputOf<"summary">): void {
  if (draft.ended || ask !== draft.progress.asks) return;
  draft.progress.asks++;
  if (outcome.type === "failure" && recordSummaryFailure(draft, outcome.failure)) return;
  draft.progress.retry = undefined;
  const reply = outcome.type === "reply" ? outcome.reply : null;
  const usage = reply ? charge(draft, reply.usage, 0) : undefined;
  const isSound = reply?.finish === "stop" && reply.calls.length === 0 && reply.text.trim() !== "";
  const view = currentView(draft);
  const plan = currentPlan(draft, view);
  if (plan) compact(draft, view, plan, { summary: isSound ? reply.text : null, usage });
}

function recordReply(draft: Draft, reply: Reply, durationMs: number): void {
  const { progress } = draft;
  const { text, opaque } = reply;
  const usage = charge(draft, reply.usage, 1);
  const facts = {
    model: modelOf(draft).name,
    finish: reply.finish,
    usage,
    duration_ms: durationMs,
  };
  const add = (author: Author, body: MessageBody): Message =>
    draft.addMessage(author, body, "model.replied", facts);
  const discard = () =>
    add(
      AUTHORS.discarded,
      reply.calls.length > 0 ? { value: { text, calls: rawCalls(reply) } } : { text },
    );
  progress.retry = undefined;
  progress.window &&= { ...progress.window, overflows: 0 };
  progress.truncated = reply.finish === "length" || undefined;
  recordAsides(draft, reply);

  const fault = formatFault(draft, reply);
  if (reply.finish === "refusal") {
    discard();
    stopLoop(draft, "model_refused", `The model refused. ${abbreviate(text, 1000)}`.trim());
  } else if (reply.finish === "length" && reply.calls.length === 0) {
    discard();
    stopLoop(draft, "model_truncated", "The model's answer was cut off at its output limit.");
  } else if (fault) {
    discard();
    draft.notice(`invalid_format: ${fault}`);
    countErrors(draft, ["syntax"]);
  } else if (reply.calls.length === 0) {
    progress.replies++;
    progress.loopEnd = { message: add(AUTHORS.model, { text, opaque }).id };
  } else {
    progress.replies++;
    const ids = reply.calls.map(() => draft.ctx.newId("call"));
    add(AUTHORS.model, { text, calls: ids, opaque });
    proposeCalls(draft, reply, ids);
  }
}

function rawCalls({ calls }: Reply) {
  return calls.map((call) => ({ tool: call.tool, arguments: call.arguments }));
}

/** What happened beside the reply itself. */
function recordAsides(draft: Draft, { forged, hostedUses = [] }: Reply): void {
  if (forged !== undefined) draft.emit("model.forged_result", {}, { text: forged });
  for (const { type, detail } of hostedUses) {
    draft.emit("hosted_tool.used", { tool: `hosted.${type}` }, { detail });
    draft.taint();
  }
}

/** Why the reply cannot be used, in words that quote none of it. */
function formatFault(draft: Draft, { malformed, calls, text }: Reply): string | null {
  if (malformed) return `Your reply could not be read, and was discarded. ${malformed.reason}`;
  const tool = requiredTool(draft);
  if (tool && !calls.some((call) => call.tool === tool))
    return `Your reply was discarded: it must call ${tool}.`;
  if (calls.length > 0) return null;
  if (text.trim() === "") return "Your reply was empty. Call a tool, or give your answer.";
  if (outputSchemaOf(draft) && readOutput(text) === undefined) {
    return "Your answer was not valid JSON, and was discarded. Answer with JSON alone, by the output schema.";
  }
  return null;
}

function proposeCalls(draft: Draft, { calls, finish }: Reply, ids: string[]): void {
  const shownId = shownIds(draft.calls);
  const fault =
    finish === "length"
      ? failure(
          "invalid_json",
          "Your reply was cut off at the output limit, so none of its calls ran. Send less at once.",
        )
      : undefined;
  for (const [index, { providerId, tool, arguments: proposed, opaque }] of calls.entries()) {
    const id = ids[index] ?? "";
    propose(draft, {
      id,
      shownId: shownId(providerId, id),
      tool,
      proposed,
      opaque,
      requestedBy: "model",
      fault,
    });
  }
}

function charge(draft: Draft, { input, cachedInput, output }: TokenUsage, steps: number) {
  const { price } = modelOf(draft);
  const perMillion = price
    ? (input - cachedInput) * price.input +
      cachedInput * (price.cached_input ?? price.input) +
      output * price.output
    : 0;
  const usage = { input_tokens: input, output_tokens: output, cost_usd: perMillion / 1e6 };
  draft.run.usage = addUsage(draft.run.usage, { steps, ...usage });
  draft.records.costUsd += usage.cost_usd;
  return { cached_input_tokens: cachedInput, ...usage };
}
