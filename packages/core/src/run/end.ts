import { answerCalls } from "../call/answer.ts";
import { closeApproval } from "../call/approval.ts";
import { type Call, failure, isOpen, mayHaveBeenSent } from "../call/call.ts";
import { cancelChild, reportToParent } from "../call/child.ts";
import { askPerson, leavesDoubt, markUnknown } from "../call/doubt.ts";
import { finishCall } from "../call/finish.ts";
import { reportRollback } from "../program/rollback-report.ts";
import type { Json } from "../values/json.ts";
import { createRollback } from "./create.ts";
import type { Draft } from "./draft.ts";
import { ownLimitReached, pauseClock, rootLimitReached, type Spend } from "./limits.ts";
import { presentRun } from "./present.ts";
import type { Stop } from "./state.ts";

/** The one way out of a run. It leaves every call with a result, so the thread stays usable. */
export function endRun(draft: Draft, stop: Stop, answer: Json = null): void {
  const { run, progress } = draft;
  for (const call of draft.batch) if (isOpen(call)) abandon(draft, call, stop);
  answerCalls(draft, { evenUnknown: true });
  const output = run.rollbackOf ? reportRollback(draft) : answer;
  pauseClock(draft);
  progress.batch = [];
  progress.recent = [];
  progress.verifying = undefined;

  const status = stop.code === "completed" || stop.code === "cancelled" ? stop.code : "failed";
  run.status = status;
  run.stop = stop;
  run.output = output;
  run.opening = null;
  run.waitingOn = [];
  run.dueAt = null;
  run.endedAt = draft.ctx.now;
  draft.emit(
    `run.${status}`,
    { code: stop.code, usage: run.usage },
    { message: stop.message, output },
  );
  draft.announce(`run.${status}`, () => presentRun(run));
  reportToParent(draft);
  if (needsRollback(draft)) {
    draft.share({ type: "create_run", change: createRollback(run, draft.ctx, progress.restored) });
  }
}

/** Fails the run, or at a limit has it wait for `/resume` if its agent says so. */
export function stopRun(draft: Draft, stop: Stop): void {
  const isLimit = stop.code.endsWith("_limit") || stop.code === "loop_detected";
  if (isLimit && draft.agent.on_limit === "wait") draft.progress.halt = stop;
  else endRun(draft, stop);
}

/** Whether the budgets allow the spend. If not, the run has been stopped. */
export function maySpend(draft: Draft, spend: Spend): boolean {
  // A child cannot wait for the root's limit: it ends, and the root then meets the limit itself.
  const rootLimit = rootLimitReached(draft, spend);
  const ownLimit = ownLimitReached(draft, spend);
  if (rootLimit) endRun(draft, rootLimit);
  else if (ownLimit) stopRun(draft, ownLimit);
  return !rootLimit && !ownLimit;
}

/** Stops a call that has changed nothing outside, with whatever it waits for. */
export function cancelCall(draft: Draft, call: Call, reason: string): void {
  if (call.status === "awaiting_approval") closeApproval(draft, call, "cancelled");
  cancelChild(draft, call, "The parent run no longer needs it.");
  const how = call.attempts > 0 ? "was stopped" : "was not started";
  finishCall(draft, call, "cancelled", failure("cancelled", `${reason}, and this call ${how}.`));
}

function abandon(draft: Draft, call: Call, stop: Stop): void {
  if (call.status === "unknown") {
    // An ended run sends nothing, so the write can no longer be released.
    askPerson(draft, call.restore ? draft.putCall({ ...call, restore: undefined }) : call);
  } else if (call.status === "running" && leavesDoubt(call)) {
    cancelChild(draft, call, "The parent run ended.");
    askPerson(draft, markUnknown(draft, call, "The run ended while it was in flight.", true));
  } else {
    cancelCall(draft, call, `The run ended (${stop.code})`);
  }
}

function needsRollback(draft: Draft): boolean {
  const { run, calls } = draft;
  if (run.status !== "failed" || run.rollbackOf || draft.agent.on_failure !== "roll_back")
    return false;
  return calls.some(
    (call) =>
      call.runId === run.id && mayHaveBeenSent(call) && (call.effect === "write" || call.child),
  );
}
