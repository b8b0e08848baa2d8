/** Which calls of a batch may move: reads at once, a write when all before it have finished. */
import type { Admission } from "../run/change.ts";
import type { Draft } from "../run/draft.ts";
import { cancelCall, endRun, maySpend } from "../run/end.ts";
import { durationMs } from "../values/duration.ts";
import { closeApproval } from "./approval.ts";
import { recordReply } from "./attempt.ts";
import { type Call, failure, isInFlight, isOpen } from "./call.ts";
import { cancelChild } from "./child.ts";
import { leavesDoubt, markUnknown } from "./doubt.ts";
import { finishCall } from "./finish.ts";
import { passGate } from "./gate.ts";
import { passOnWaits, recover } from "./recover.ts";

export function advanceBatch(draft: Draft): void {
  // Timers come first: one may end the run, and then nothing must have been started.
  for (const call of draft.batch) if (!draft.ended && isDue(draft, call)) timeOut(draft, call);
  if (draft.progress.halt) return;
  for (const call of draft.batch) if (isNeedless(draft, call)) dropRead(draft, call);
  const visited = new Set<Call>();
  const unvisited = () => {
    const { batch } = draft;
    const first = batch.find(isOpen);
    return batch.find((call) => !visited.has(call) && canMove(draft, call, first));
  };
  for (let call = unvisited(); call; call = unvisited()) {
    visited.add(call);
    if (call.status === "unknown") recover(draft, call);
    else if (isDoomed(draft, call)) skip(draft, call);
    else passGate(draft, call, isHeld(call, draft.batch.find(isOpen)));
  }
  for (const call of draft.batch) passOnWaits(draft, call);
}

export function recordAdmission(draft: Draft, admission: Admission): void {
  const call = draft.call(admission.callId);
  const first = draft.batch.find(isOpen);
  if (call.status === "pending" && canMove(draft, call, first))
    passGate(draft, call, isHeld(call, first), admission);
}

/** Has the calls that wait for an operation look at it again. */
export function recheckOperations(draft: Draft): void {
  for (const call of draft.batch) {
    if (call.wait?.type === "operation") draft.putCall({ ...call, wait: undefined });
  }
}

function canMove(draft: Draft, call: Call, firstOpen: Call | undefined): boolean {
  const { status, wait } = call;
  if (status === "pending") return !wait && !(call.screened && isHeld(call, firstOpen));
  if (status !== "unknown") return false;
  if (wait?.type !== "reconcile") return !wait || isDue(draft, call);
  return !draft.batch.some((read) => read.subject === call.id && isOpen(read));
}

function earlierCalls({ batch }: Draft, call: Call): Call[] {
  return batch.slice(
    0,
    batch.findIndex(({ id }) => id === call.id),
  );
}

/** For an open call: whether an earlier one is open too, and holds it back. */
function isHeld(call: Call, firstOpen: Call | undefined): boolean {
  return call.effect === "write" && call.id !== firstOpen?.id;
}

/** A workflow step that has failed on one item makes no more writes, unless told to go on. */
function isDoomed(draft: Draft, call: Call): boolean {
  if (call.requestedBy !== "workflow" || call.effect !== "write") return false;
  const step = draft.agent.workflow?.find(({ id }) => id === call.subject);
  const failed = (other: Call) => !isOpen(other) && other.status !== "succeeded";
  return step?.on_error !== "continue" && earlierCalls(draft, call).some(failed);
}

function skip(draft: Draft, call: Call): void {
  finishCall(
    draft,
    call,
    "cancelled",
    failure("cancelled", "An earlier item failed, so this call was not started."),
  );
}

/** A reconciling read whose write has been settled some other way. */
function isNeedless(draft: Draft, read: Call): boolean {
  if (read.requestedBy !== "reconcile" || !isOpen(read) || isInFlight(read)) return false;
  return !draft.batch.some(({ id, status }) => id === read.subject && status === "unknown");
}

function dropRead(draft: Draft, read: Call): void {
  cancelCall(draft, read, "The write that it was to check has been settled");
}

function isDue({ ctx }: Draft, { wait }: Call): boolean {
  return wait?.dueAt != null && wait.dueAt <= ctx.now;
}

function timeOut(draft: Draft, call: Call): void {
  const type = call.wait?.type;
  if (type === "approval") {
    expire(draft, call);
  } else if (type === "operation") {
    draft.putCall({ ...call, wait: undefined });
    // Operations that children perform can wait for each other, and only the time limit ends that.
    if (!draft.run.rollbackOf && !draft.batch.some(isInFlight)) maySpend(draft, { calls: 0 });
  } else if (type === "client_tool") {
    recordReply(draft, call, {
      type: "error",
      code: "timeout",
      message: "The client sent no result in time.",
      sure: false,
    });
  } else if (type === "child") {
    timeOutChild(draft, call);
  }
}

function timeOutChild(draft: Draft, call: Call): void {
  const message = "The agent did not finish in time, and was cancelled.";
  const status = call.effect === "read" ? "timed_out" : "failed";
  cancelChild(draft, call, "The call that started it timed out.");
  if (leavesDoubt(call)) markUnknown(draft, call, message);
  else finishCall(draft, call, status, failure("timeout", message));
}

function expire(draft: Draft, call: Call): void {
  const { requirements, createdAt, id } = closeApproval(draft, call, "expired");
  finishCall(
    draft,
    call,
    "expired",
    failure("approval_expired", "Nobody approved this call in time."),
  );
  const fails = requirements.some(
    ({ on_expiry, expires_in }) =>
      on_expiry === "fail" && createdAt + durationMs(expires_in) <= draft.ctx.now,
  );
  if (fails) endRun(draft, { code: "approval_expired", message: `Nobody answered ${id} in time.` });
}
