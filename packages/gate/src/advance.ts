/**
 * The gate's state machine. `propose` makes a call, and `advance` makes every later change to it.
 * docs/architecture.md draws the states, and advance.test.ts has a test for each transition.
 */
import type { Approver, Problem, StopCode, ToolOutcome } from "@countersign/core";
import { authoriseAndSend, requestEarlyApproval } from "./authorise.ts";
import { type Call, isDue, isOpen } from "./call.ts";
import { type CallChange, CallChangeBuilder, type KeyAndQuotaResult } from "./change.ts";
import { type ChildReport, recordChildReport } from "./child.ts";
import type { GateContext } from "./context.ts";
import { finishUnsent } from "./hold.ts";
import { failure } from "./outcome.ts";
import { copyReconcileWaits, reconcilingRead, recover } from "./recover.ts";
import { recordClientResult, recordReply, recordResolution, recordWorkerLost } from "./reply.ts";
import { recordRelease, recordRestore } from "./restore.ts";
import { cancelCall, skipCall, stopAtRunEnd, timeOut } from "./stop.ts";
import { findTool } from "./tools.ts";
import { recordVote, type VoteInput } from "./vote.ts";

export type CallInput =
  /**
   * Take the call as far as it can go. A `queued` write is behind an open call of its run: it is
   * neither denied nor sent yet. `checked` answers an earlier `check_key_and_quota` request.
   */
  | { type: "proceed"; queued: boolean; checked?: KeyAndQuotaResult }
  /** The call's due time has come. */
  | { type: "timer" }
  /** The call that blocks this one has changed. */
  | { type: "recheck" }
  | { type: "vote"; vote: VoteInput }
  /** The tool has answered this attempt, or the attempt has failed. It may come late. */
  | { type: "reply"; attempt: number; outcome: ToolOutcome }
  | { type: "client_result"; outcome: ToolOutcome }
  | { type: "child_report"; report: ChildReport }
  /** The call is recorded as sent, but no living worker waits for its reply. */
  | { type: "worker_lost" }
  /** The read that reconciles this write may be waiting for someone else by now. */
  | { type: "reconcile_progress" }
  | { type: "resolve"; succeeded: boolean; result?: string; approver: Approver }
  | { type: "restored" }
  | { type: "release"; approver: Approver }
  /** The call has changed nothing outside, and is no longer needed. */
  | { type: "cancel"; reason: string }
  /** The call is ready, but an earlier item of its workflow step has failed. */
  | { type: "skip" }
  | { type: "run_ended"; code: StopCode };

/** Only what a person or a client sends can be refused. Any other input that comes twice or too late changes nothing. */
export function advance(call: Call, input: CallInput, ctx: GateContext): CallChange | Problem {
  const change = new CallChangeBuilder(ctx);
  return record(change, call, input) ?? change;
}

function record(change: CallChangeBuilder, call: Call, input: CallInput): Problem | undefined {
  switch (input.type) {
    case "vote":
      return recordVote(change, call, input.vote);
    case "client_result":
      return recordClientResult(change, call, input.outcome);
    case "resolve":
      return recordResolution(change, call, input);
    case "release":
      return recordRelease(change, call, input.approver);
    case "proceed":
      if (canProceed(call, input.queued, change.ctx)) proceed(change, call, input);
      return;
    case "timer":
      if (isDue(call, change.now)) timeOut(change, call);
      return;
    case "recheck":
      if (call.state.tag === "blocked") change.put({ ...call, state: { tag: "ready" } });
      return;
    case "reply":
      recordReply(change, call, input.attempt, input.outcome);
      return;
    case "child_report":
      recordChildReport(change, call, input.report);
      return;
    case "worker_lost":
      recordWorkerLost(change, call);
      return;
    case "reconcile_progress":
      copyReconcileWaits(change, call);
      return;
    case "restored":
      recordRestore(change, call);
      return;
    case "cancel":
      cancelCall(change, call, input.reason);
      return;
    case "skip":
      skipCall(change, call);
      return;
    case "run_ended":
      if (isOpen(call)) stopAtRunEnd(change, call, input.code);
      return;
  }
}

/** Whether `proceed` has anything to do for this call now. */
export function canProceed(
  call: Call,
  queued: boolean,
  { step, calls }: Pick<GateContext, "step" | "calls">,
): boolean {
  const { state } = call;
  if (state.tag === "ready") return !(queued && call.checks.askedEarly);
  if (state.tag !== "unknown") return false;
  if (state.step === "reconcile") return reconcilingRead(calls, call)?.state.tag === "done";
  return state.step === "new" || state.step === "released" || isDue(call, step.now);
}

function proceed(
  change: CallChangeBuilder,
  call: Call,
  { queued, checked }: Extract<CallInput, { type: "proceed" }>,
): void {
  const tool = findTool(change.ctx.step, call.request.tool);
  if (call.state.tag === "unknown") recover(change, call, call.state);
  else if (!tool) finishUnsent(change, call, "invalid", failure("unknown_tool", REMOVED));
  else if (queued) requestEarlyApproval(change, call, tool, checked);
  else authoriseAndSend(change, call, tool, checked);
}

const REMOVED = "This tool has been removed.";
