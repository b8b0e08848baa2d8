/** What becomes of a write that another call has made, or may have made, already. */
import type { OutsideWait } from "../api/resources.ts";
import { fingerprint } from "../audit/event.ts";
import type { Admission } from "../run/change.ts";
import { type Draft, required } from "../run/draft.ts";
import { canonicalJson } from "../values/json.ts";
import { type Call, type Claim, failure } from "./call.ts";
import { finishCall } from "./finish.ts";
import { isNewsToModel } from "./news.ts";

/** A signal ends the wait; this only bounds the cost of one that went astray. */
const RECHECK_MS = 60_000;

/** Records the decision under which a call ends without being sent. */
type Decide = (call: Call) => Call;

/** One key for each write that is undone, so that no number of rollbacks undoes it twice. */
export const undoKeyOf = (writeId: Call["subject"]) => fingerprint({ undoes: writeId });

/** The compensating tool's own key counts too, so that a refund made some other way is not made again. */
export function claimUndo(call: Pick<Call, "subject" | "undoes">, own: Claim | undefined): Claim {
  const undoKey = undoKeyOf(call.subject);
  const isApart = own && own.key !== call.undoes?.operation?.key;
  return isApart
    ? { ...own, fingerprint: undoKey, undoKey }
    : { key: undoKey, fingerprint: undoKey, windowMs: null };
}

/** An identical call in the thread that stands in the way of sending this one. */
export function findTwin(draft: Draft, call: Call): Call | undefined {
  const { calls, run } = draft;
  const forkedStep = run.forkOf !== null && call.requestedBy === "workflow";
  if (call.effect !== "write" && !forkedStep) return undefined;
  // An approver may have edited the original, which is still the call that this step asks for.
  const isOriginal = (other: Call) =>
    forkedStep &&
    other.copied &&
    other.subject === call.subject &&
    other.proposed === call.proposed;
  const isSame = (other: Call) =>
    other.tool === call.tool &&
    (isOriginal(other) || canonicalJson(other.arguments) === canonicalJson(call.arguments));
  // Sending is deliberate only if it was proposed in the knowledge of the twin's success.
  const wasAwaited = (other: Call) => other.id === call.twinId;
  const wasUnheardOf = (other: Call) => !call.claim && isNewsToProposer(draft, call, other);
  const wasMadeBeforeFork = (other: Call) =>
    forkedStep &&
    other.copied &&
    other.subject === call.subject &&
    !calls.some(({ twinId }) => twinId === other.id);

  return calls.find((other) => {
    if (other.status === "unknown") return other.id !== call.id && !call.claim && isSame(other);
    return (
      other.status === "succeeded" &&
      (wasAwaited(other) || ((wasUnheardOf(other) || wasMadeBeforeFork(other)) && isSame(other)))
    );
  });
}

/** A workflow is told nothing, so for it a success is news if it came after its run was asked for. */
function isNewsToProposer(draft: Draft, call: Call, other: Call): boolean {
  if (call.requestedBy === "model") return isNewsToModel(draft, other);
  const { id, createdAt } = draft.run;
  return Boolean(other.doubt) && other.runId !== id && (other.endedAt ?? 0) >= createdAt;
}

export function followTwin(draft: Draft, call: Call, twin: Call, decide: Decide): void {
  const following = { ...call, twinId: twin.id };
  if (twin.status === "unknown") {
    hold(draft, following, twin.id, [{ type: "unknown_outcome", id: twin.id }]);
    return;
  }
  const replayed = decide(asReplay(following, twin.operationId, twin));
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
    const replayed = decide(asReplay(call, holder.id, holder));
    finishCall(draft, replayed, "succeeded", { result: holder.result });
  } else {
    const message =
      "This operation has been performed already, by another request. It was not sent again.";
    finishCall(draft, decide(call), "failed", failure("operation_conflict", message));
  }
}

/** A result that came from a reconciling read or a tainted child is no more trusted for being replayed. */
function asReplay(
  call: Call,
  operationId: string | undefined,
  source: Pick<Call, "trust" | "vouches">,
): Call {
  const trust = source.trust === "untrusted" ? source.trust : call.trust;
  return { ...call, replayed: true, operationId, trust, vouches: call.vouches && source.vouches };
}

function hold(draft: Draft, call: Call, behind: string, outside: OutsideWait[]): void {
  if (call.heldBehind !== behind) draft.emit("tool_call.held", { tool_call_id: call.id, behind });
  const wait = { type: "operation", dueAt: draft.ctx.now + RECHECK_MS, outside } as const;
  draft.putCall({ ...call, heldBehind: behind, wait });
}
