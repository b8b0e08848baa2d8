/** What becomes of a write that another call has made, or may have made, already. */
import type { OutsideWait } from "../api/resources.ts";
import type { Admission } from "../run/change.ts";
import { type Draft, required } from "../run/draft.ts";
import { canonicalJson } from "../values/json.ts";
import { type Call, failure } from "./call.ts";
import { finishCall } from "./finish.ts";

/** A signal ends the wait; this only bounds the cost of one that went astray. */
const RECHECK_MS = 60_000;

/** Records the decision under which a call ends without being sent. */
type Decide = (call: Call) => Call;

/** An identical call in the thread that stands in the way of sending this one. */
export function findTwin({ calls, run }: Draft, call: Call): Call | undefined {
  const forkedStep = run.forkOf !== null && call.requestedBy === "workflow";
  if (call.effect !== "write" && !forkedStep) return undefined;
  const isSame = (other: Call) =>
    other.tool === call.tool && canonicalJson(other.arguments) === canonicalJson(call.arguments);
  // Sending is deliberate only if it was proposed in the knowledge of the twin's success.
  const wasAwaited = (other: Call) => other.id === call.twinId;
  const wasMadeBeforeFork = (other: Call) =>
    forkedStep &&
    other.copied &&
    other.subject === call.subject &&
    !calls.some(({ twinId }) => twinId === other.id);

  return calls.find((other) => {
    if (other.status === "unknown") return other.id !== call.id && !call.claim && isSame(other);
    return (
      other.status === "succeeded" &&
      (wasAwaited(other) || (wasMadeBeforeFork(other) && isSame(other)))
    );
  });
}

export function followTwin(draft: Draft, call: Call, twin: Call, decide: Decide): void {
  const following = { ...call, twinId: twin.id };
  if (twin.status === "unknown") {
    hold(draft, following, twin.id, [{ type: "unknown_outcome", id: twin.id }]);
    return;
  }
  const replayed = decide({ ...following, replayed: true, operationId: twin.operationId });
  finishCall(draft, replayed, "succeeded", required(twin.outcome, "a succeeded call's outcome"));
}

export function followHolder(
  draft: Draft,
  call: Call,
  holder: NonNullable<Admission["holder"]>,
  decide: Decide,
): void {
  if (holder.status === "open") {
    draft.share({ type: "await_operation", key: holder.key });
    hold(draft, call, holder.callId, holder.waitingOn);
  } else if (holder.fingerprint === call.claim?.fingerprint && holder.result !== null) {
    const replayed = decide({ ...call, replayed: true, operationId: holder.id });
    finishCall(draft, replayed, "succeeded", { result: holder.result });
  } else {
    const message =
      "This operation has been performed already, by another request. It was not sent again.";
    finishCall(draft, decide(call), "failed", failure("operation_conflict", message));
  }
}

function hold(draft: Draft, call: Call, behind: string, outside: OutsideWait[]): void {
  if (call.heldBehind !== behind) draft.emit("tool_call.held", { tool_call_id: call.id, behind });
  const wait = { type: "operation", dueAt: draft.ctx.now + RECHECK_MS, outside } as const;
  draft.putCall({ ...call, heldBehind: behind, wait });
}
