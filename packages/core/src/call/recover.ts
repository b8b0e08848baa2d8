/** Ways to settle an unknown write without a person: send it again, then ask the tool. */
import type { Tool } from "../config/tool.ts";
import type { Decision } from "../ports/policy.ts";
import type { Input } from "../run/change.ts";
import { type Draft, required } from "../run/draft.ts";
import { durationMs } from "../values/duration.ts";
import { Problem } from "../values/problem.ts";
import { isApproved } from "./approval.ts";
import { type Call, failure, isOpen } from "./call.ts";
import { askPerson } from "./doubt.ts";
import { resultFacts, runFacts } from "./facts.ts";
import { finishCall, setReleased, shareOperation } from "./finish.ts";
import { authorise, decide } from "./gate.ts";
import { findTool } from "./offer.ts";
import { proposeComputed } from "./propose.ts";
import { holdForRelease, needsRelease } from "./restore.ts";
import { send } from "./send.ts";

const RESEND_DELAYS_MS = [1000, 2000, 4000];

type Reconcile = NonNullable<Tool["reconcile"]>;

/** Takes the next step for an unknown call that is not waiting, or whose wait is over. */
export function recover(draft: Draft, call: Call): void {
  if (needsRelease(draft, call) && !call.child) {
    const isSent = call.restore === "released" && sendAgain(draft, { ...call, restore: "sent" });
    if (!isSent) holdForRelease(draft, call);
    return;
  }
  const { reconcile } = draft.ctx.pinned.tools.get(call.tool) ?? {};
  const read = latestRead(draft, call);
  if (call.wait?.type === "reconcile") {
    if (read && reconcile && !isOpen(read)) judge(draft, call, reconcile, read);
    return;
  }
  if (!read && resend(draft, call)) return;
  if (!reconcile) {
    askPerson(draft, call);
    return;
  }
  draft.putCall({ ...call, wait: { type: "reconcile", dueAt: null, outside: [] } });
  const proposal = { tool: reconcile.tool, requestedBy: "reconcile", subject: call.id } as const;
  proposeComputed(draft, proposal, reconcile.arguments, variablesOf(draft, call));
}

/** While a reconciling read waits for someone, so do the runs that wait for the write's operation. */
export function passOnWaits(draft: Draft, call: Call): void {
  if (call.wait?.type !== "reconcile") return;
  const outside = latestRead(draft, call)?.wait?.outside ?? [];
  if (outside[0]?.id === call.wait.outside[0]?.id && outside.length === call.wait.outside.length)
    return;
  shareOperation(draft, draft.putCall({ ...call, wait: { ...call.wait, outside } }));
}

function latestRead({ batch }: Draft, call: Call): Call | undefined {
  return batch.findLast(
    ({ requestedBy, subject }) => requestedBy === "reconcile" && subject === call.id,
  );
}

/** Waits out the delay, then sends under the same key, if policy still allows the call. */
function resend(draft: Draft, call: Call): boolean {
  const tool = findTool(draft, call.tool);
  const delayMs = RESEND_DELAYS_MS[call.attempts - 1];
  if (!tool?.retry_safe || delayMs === undefined) return false;
  // Neither a client nor a child is sent an Idempotency-Key.
  if (tool.executor.type === "client" || call.child) return false;
  if (!call.wait) {
    draft.putCall({
      ...call,
      wait: { type: "backoff", dueAt: draft.ctx.now + delayMs, outside: [] },
    });
    return true;
  }
  return sendAgain(draft, call);
}

/** False if the call may no longer be sent. */
function sendAgain(draft: Draft, call: Call): boolean {
  const allowed = stillAllowed(draft, call);
  if (allowed) send(draft, decide(draft, call, allowed.decision), allowed.tool);
  return allowed !== null;
}

function stillAllowed(draft: Draft, call: Call): { tool: Tool; decision: Decision } | null {
  const tool = findTool(draft, call.tool);
  if (!tool) return null;
  const { decision, requirements } = authorise(draft, call, tool);
  const isAllowed = decision.decision !== "deny" && isApproved(draft, call, requirements);
  return isAllowed ? { tool, decision } : null;
}

/** A person lets a write that a restore holds be sent. The worker authorises it once more, and sends it. */
export function recordRelease(
  draft: Draft,
  { callId, approver }: Extract<Input, { type: "release" }>,
): Problem | undefined {
  const call = draft.calls.findLast(({ id }) => id === callId);
  if (call?.status !== "unknown" || call.restore !== "held") {
    const detail =
      "Only a write that a restore holds can be released, and only while its run is open.";
    return new Problem(409, "tool_call_not_held", detail);
  }
  if (!stillAllowed(draft, call)) {
    const detail =
      "Its tool has been deleted, or the present policy does not allow it with the votes that it has.";
    return new Problem(403, "denied", `The call cannot be sent. ${detail}`);
  }
  draft.emit("tool_call.released", { tool_call_id: call.id }, { approver });
  const doubt = call.doubt && { ...call.doubt, announced: false };
  shareOperation(draft, draft.putCall({ ...call, restore: "released", doubt, wait: undefined }));
  return undefined;
}

function judge(draft: Draft, call: Call, reconcile: Reconcile, read: Call): void {
  const result = read.outcome?.result;
  const verdict =
    result === undefined
      ? null
      : draft.ctx.evaluate(reconcile.happened, {
          ...variablesOf(draft, call),
          ...resultFacts(result),
        });
  const happened = verdict?.ok ? verdict.value : null;
  const by = { settled_by: "reconcile", reconcile_call_id: read.id };
  if (happened === true) {
    // Its result is now the read's, and deserves no more trust than the read does.
    const trust = read.trust === "untrusted" ? read.trust : call.trust;
    finishCall(
      draft,
      { ...call, trust, vouches: false },
      "succeeded",
      { result: result ?? "" },
      by,
    );
    return;
  }

  // The write may still be on its way, so a "no" counts only from a read made after `settle`.
  const { since } = required(call.doubt, "the doubt of an unknown call");
  const settledAt = reconcile.settle ? since + durationMs(reconcile.settle) : null;
  if (settledAt !== null && read.createdAt < settledAt) {
    draft.putCall({ ...call, wait: { type: "backoff", dueAt: settledAt, outside: [] } });
  } else if (settledAt !== null && happened === false) {
    setReleased(draft, call, true);
    const outcome = failure(
      "tool_error",
      "The call got no answer, and a check showed that it did not take effect.",
    );
    finishCall(draft, call, "failed", outcome, by);
  } else {
    askPerson(draft, call);
  }
}

function variablesOf(draft: Draft, call: Call): Record<string, unknown> {
  return { ...runFacts(draft), args: call.arguments, operation_id: call.operationId };
}
