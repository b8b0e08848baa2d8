/** Which calls of a batch may move: reads at once, and a write when all calls before it have finished. */
import {
  type Call,
  canProceed,
  isDue,
  isInFlight,
  isOpen,
  type KeyAndQuotaResult,
  statusOf,
} from "@countersign/gate";
import type { ChangeBuilder } from "../run/builder.ts";
import { endRun, maySpend } from "../run/end.ts";
import { advanceCall } from "./gate.ts";

export function advanceBatch(builder: ChangeBuilder): void {
  // Timers come first: one may end the run, and then nothing must have been started.
  for (const call of builder.batch)
    if (!builder.ended && isDue(call, builder.ctx.now)) fireTimer(builder, call);
  if (builder.progress.pausedAtLimit) return;
  for (const call of builder.batch) {
    const reason = "The write that it was to check has been settled";
    if (isNeedlessRead(builder, call)) advanceCall(builder, call, { type: "cancel", reason });
  }
  const visited = new Set<Call>();
  for (let call = nextToProceed(builder, visited); call; call = nextToProceed(builder, visited)) {
    visited.add(call);
    const queued = isQueued(call, builder.batch.find(isOpen));
    if (isSkipped(builder, call)) advanceCall(builder, call, { type: "skip" });
    else advanceCall(builder, call, { type: "proceed", queued });
  }
  for (const call of builder.batch) {
    if (call.state.tag === "unknown") advanceCall(builder, call, { type: "reconcile_progress" });
  }
}

export function recordKeyAndQuota(builder: ChangeBuilder, checked: KeyAndQuotaResult): void {
  const call = builder.call(checked.callId);
  const queued = isQueued(call, builder.batch.find(isOpen));
  if (call.state.tag === "ready") advanceCall(builder, call, { type: "proceed", queued, checked });
}

/** Makes each blocked call look again at the call that blocks it. */
export function recheckBlocked(builder: ChangeBuilder): void {
  for (const call of builder.batch) advanceCall(builder, call, { type: "recheck" });
}

/** `visited` compares by identity: a call that has changed is visited again, and one that has not is skipped. */
function nextToProceed({ batch, calls, ctx }: ChangeBuilder, visited: Set<Call>): Call | undefined {
  const firstOpen = batch.find(isOpen);
  const gate = { env: ctx, calls };
  return batch.find(
    (call) => !visited.has(call) && canProceed(call, isQueued(call, firstOpen), gate),
  );
}

/** For an open call: whether it must wait for an earlier one. */
function isQueued(call: Call, firstOpen: Call | undefined): boolean {
  return call.request.effect === "write" && call.id !== firstOpen?.id;
}

/** A workflow step that has failed on one item starts no more writes, unless it is told to go on. */
function isSkipped({ agent, batch }: ChangeBuilder, call: Call): boolean {
  const { requestedBy, effect, subject } = call.request;
  if (call.state.tag !== "ready" || requestedBy !== "workflow" || effect !== "write") return false;
  const step = agent.workflow?.find(({ id }) => id === subject);
  const hasFailed = (other: Call) => !isOpen(other) && statusOf(other) !== "succeeded";
  return step?.on_error !== "continue" && batch.slice(0, batch.indexOf(call)).some(hasFailed);
}

/** A reconciling read whose write has been settled some other way. */
function isNeedlessRead(builder: ChangeBuilder, read: Call): boolean {
  if (read.request.requestedBy !== "reconcile" || !isOpen(read) || isInFlight(read)) return false;
  return !builder.batch.some(
    ({ id, state }) => id === read.request.subject && state.tag === "unknown",
  );
}

function fireTimer(builder: ChangeBuilder, call: Call): void {
  advanceCall(builder, call, { type: "timer" });
  const isStuck = call.state.tag === "blocked" && !builder.batch.some(isInFlight);
  if (builder.failure) endRun(builder, builder.failure);
  // Operations that children perform can block each other, and only the time limit ends that.
  else if (isStuck && !builder.run.rollbackOf) maySpend(builder, { calls: 0 });
}
