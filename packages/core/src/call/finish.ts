import type { Draft } from "../run/draft.ts";
import { type Call, keysHeld, mayHaveBeenSent, type Outcome, quotesTool } from "./call.ts";

export type FinalStatus = Exclude<
  Call["status"],
  "pending" | "awaiting_approval" | "running" | "unknown"
>;

/** Gives a call its outcome, and settles what it holds of the tenant's operations. */
export function finishCall(
  draft: Draft,
  call: Call,
  status: FinalStatus,
  outcome: Outcome,
  data: object = {},
): Call {
  const finished = recordOutcome(draft, { ...call, endedAt: draft.ctx.now }, status, outcome, data);
  const undone = status === "succeeded" && call.undoes?.operation;
  if (undone) draft.share({ type: "free_operation", ...undone });
  shareOperation(draft, finished);
  // A later run of the thread may be holding an identical write until this one is known.
  if (draft.ended) draft.share({ type: "signal_thread" });
  return finished;
}

export function recordOutcome(
  draft: Draft,
  call: Call,
  status: FinalStatus | "unknown",
  outcome: Outcome,
  data: object = {},
): Call {
  const facts = {
    tool_call_id: call.id,
    code: outcome.error?.code,
    replayed: call.replayed,
    ...data,
  };
  const outcomeSeq = draft.emit(`tool_call.${status}`, facts, outcome);
  if (call.trust === "untrusted" && quotesTool(outcome)) draft.taint();
  return draft.putCall({ ...call, status, outcome, outcomeSeq, wait: undefined });
}

/** Brings the operation that a call has claimed in line with the call. */
export function shareOperation(draft: Draft, call: Call): void {
  const { claim, operationId: id, status } = call;
  if (!claim || !id || !mayHaveBeenSent(call)) return;
  const succeeded = status === "succeeded";
  const holds = succeeded || status === "running" || status === "unknown";
  const facts = {
    id,
    status: succeeded ? "succeeded" : "open",
    runId: call.runId,
    callId: call.id,
    fingerprint: claim.fingerprint,
    waitingOn: call.wait?.outside ?? [],
    resultSeq: succeeded ? call.outcomeSeq : null,
  } as const;
  for (const held of keysHeld(claim)) {
    if (holds) draft.share({ type: "operation", operation: { ...held, ...facts } });
    else draft.share({ type: "free_operation", key: held.key, id });
  }
}

/** Gives back, or takes again, what a call drew on quotas. */
export function setReleased(draft: Draft, call: Call, released: boolean): void {
  if (call.reserved) draft.share({ type: "release", callId: call.id, released });
}
