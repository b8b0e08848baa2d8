/** What a reply, a silence or a person's word means for a call that was sent. */
import type { ToolOutcome } from "../ports/tool.ts";
import type { Input } from "../run/change.ts";
import type { Draft } from "../run/draft.ts";
import { presentCall } from "../run/present.ts";
import { notFound, Problem } from "../values/problem.ts";
import { type Call, failure, isInFlight, type Outcome } from "./call.ts";
import { markUnknown } from "./doubt.ts";
import { resultFacts, runFacts } from "./facts.ts";
import { finishCall, setReleased } from "./finish.ts";

type InputOf<Type> = Extract<Input, { type: Type }>;

/** With what the audit should say of how it was judged. */
type Judged = ToolOutcome & { facts?: object };

export function recordAttempt(
  draft: Draft,
  { callId, attempt, outcome }: InputOf<"attempt">,
): void {
  // A late reply may find its thread erased.
  const call = draft.calls.findLast(({ id }) => id === callId);
  if (!call) return;
  const judged = applyFailedWhen(draft, call, outcome);
  if (isInFlight(call) && attempt === call.attempts) recordReply(draft, call, judged);
  else recordLateReply(draft, call, judged, call.doubt?.abandoned ?? false);
}

export function recordClientResult(
  draft: Draft,
  { callId, outcome }: InputOf<"client_result">,
): Problem | undefined {
  const call = draft.calls.findLast(({ id }) => id === callId);
  if (!call) return notFound("tool call");
  if (draft.ctx.pinned.tools.get(call.tool)?.executor.type !== "client") {
    return new Problem(409, "not_client_tool", "Only a client tool's result can be posted.");
  }
  const judged = applyFailedWhen(draft, call, outcome);
  if (call.wait?.type === "client_tool") recordReply(draft, call, judged);
  else if (!recordLateReply(draft, call, judged, true)) {
    return new Problem(409, "tool_call_closed", `The call is ${call.status}, and takes no result.`);
  }
  return undefined;
}

export function recordResolution(draft: Draft, input: InputOf<"resolve">): Problem | undefined {
  const call = draft.calls.findLast(({ id }) => id === input.callId);
  if (!call) return notFound("tool call");
  if (call.status !== "unknown") {
    return new Problem(
      409,
      "tool_call_not_unknown",
      `The call is ${call.status}; only an unknown one can be resolved.`,
    );
  }
  const { succeeded, result, approver } = input;
  const outcome: Outcome = succeeded
    ? { result: result ?? "A person confirmed that this call took effect." }
    : failure(
        "tool_error",
        `A person confirmed that this call did not take effect. ${result ?? ""}`.trim(),
      );
  draft.emit("tool_call.resolved", { tool_call_id: call.id, succeeded }, { approver });
  if (!succeeded) setReleased(draft, call, true);
  finishCall(draft, call, succeeded ? "succeeded" : "failed", outcome, { settled_by: "person" });
  return undefined;
}

/** A read is simply made again. A write may have happened. */
export function recordLoss(draft: Draft, call: Call): void {
  if (!isInFlight(call)) return;
  if (call.effect === "write") {
    markUnknown(draft, call, "The worker that sent it stopped before the reply came.");
  } else {
    draft.emit("tool_call.interrupted", { tool_call_id: call.id });
    draft.putCall({ ...call, status: "pending" });
  }
}

export function recordReply(draft: Draft, call: Call, outcome: Judged): void {
  if (outcome.type === "result") {
    finishCall(draft, call, "succeeded", { result: outcome.text }, outcome.facts);
  } else if (call.effect === "write" && (call.doubt || !outcome.sure)) {
    // After one unknown attempt, a refusal of the next says nothing about the first.
    markUnknown(draft, call, outcome.message);
  } else {
    if (outcome.sure) setReleased(draft, call, true);
    const status = outcome.code === "timeout" && call.effect === "read" ? "timed_out" : "failed";
    finishCall(draft, call, status, failure(outcome.code, outcome.message));
  }
}

/** A success is a fact, and overrides what was assumed. Returns whether anything changed. */
function recordLateReply(
  draft: Draft,
  call: Call,
  outcome: Judged,
  believeFailure: boolean,
): boolean {
  if (!call.doubt || call.status === "succeeded") return false;
  const by = { settled_by: "late_reply" };
  let settled: Call;
  if (outcome.type === "result") {
    if (call.status === "failed") setReleased(draft, call, false);
    settled = finishCall(
      draft,
      call,
      "succeeded",
      { result: outcome.text },
      { ...by, ...outcome.facts },
    );
  } else if (believeFailure && outcome.sure && call.status === "unknown") {
    setReleased(draft, call, true);
    settled = finishCall(draft, call, "failed", failure(outcome.code, outcome.message), by);
  } else {
    return false;
  }
  if (call.doubt.announced || call.status === "failed") {
    draft.announce("tool_call.outcome_changed", () => presentCall(settled));
  }
  return true;
}

/** If `failed_when` cannot be evaluated the reply stands, since a false failure would free the key. */
function applyFailedWhen(draft: Draft, call: Call, outcome: ToolOutcome): Judged {
  const expression = draft.ctx.pinned.tools.get(call.tool)?.failed_when;
  if (!expression || outcome.type !== "result") return outcome;
  const variables = { ...runFacts(draft), args: call.arguments, ...resultFacts(outcome.text) };
  const failed = draft.ctx.evaluate(expression, variables);
  if (!failed.ok || typeof failed.value !== "boolean") {
    return { ...outcome, facts: { failed_when: "not_evaluated" } };
  }
  if (!failed.value) return outcome;
  return { type: "error", code: "tool_error", message: outcome.text, sure: true };
}
