import { invalidField, type LimitsInput, notFound, Problem } from "@countersign/core";
import { type Approval, approvalClosed, type CallInput, type VoteInput } from "@countersign/gate";
import { recordChildReport } from "../calls/child-report.ts";
import { advanceCall } from "../calls/gate.ts";
import { recheckBlocked, recordKeyAndQuota } from "../calls/order.ts";
import { finish, recordProposal } from "../programs/external.ts";
import { recordModelOutcome, recordModelPaced, recordSummary } from "../programs/reply.ts";
import { recordSentWrites } from "../programs/rollback.ts";
import { ChangeBuilder, type RunContext } from "./builder.ts";
import type { Change, Input } from "./change.ts";
import { initialProgress } from "./create.ts";
import { endIfTooMuchRead, endRun } from "./end.ts";
import { eraseApprover } from "./erase-approver.ts";
import { ownLimitReached, replaceLimits, timeLeftMs } from "./limits.ts";
import type { RunState } from "./state.ts";
import { resumeIfWaitEnded } from "./suspend.ts";

/** For a run whose time is up, but which cannot end yet. */
const SHORTEST_PERMIT_WAIT_MS = 500;

type InputOf<Type> = Extract<Input, { type: Type }>;

/** What each input does. A function that refuses its input returns a `Problem`. */
const HANDLERS: {
  [Type in Input["type"]]: (builder: ChangeBuilder, input: InputOf<Type>) => unknown;
} = {
  model: recordModelOutcome,
  summary: recordSummary,
  model_paced: recordModelPaced,
  permit: recordPermit,
  connections: (builder, input) => void toCall(builder, input),
  // A late reply may find its thread erased, which is no error.
  tool_reply: (builder, input) => void toCall(builder, input),
  worker_lost: (builder, input) => void toCall(builder, input),
  key_and_quota: (builder, { checked }) => recordKeyAndQuota(builder, checked),
  sent_writes: (builder, { calls }) => recordSentWrites(builder, calls),
  child: (builder, { report }) => recordChildReport(builder, report),
  recheck(builder) {
    recheckBlocked(builder);
    builder.progress.pacedUntil &&= builder.ctx.now;
  },
  restored: recordRestore,
  vote: (builder, { vote }) => recordVote(builder, vote),
  grants_changed(builder, input) {
    for (const call of builder.batch) advanceCall(builder, call, input);
  },
  client_result: toCall,
  callback: toCall,
  release: toCall,
  claim: toCall,
  withdraw: toCall,
  propose: recordProposal,
  finish: (builder, { output }) => finish(builder, output),
  resolve(builder, input) {
    // The call may block a write of its own run, which gets no signal.
    recheckBlocked(builder);
    return toCall(builder, input);
  },
  resume: (builder, { limits }) => raiseLimits(builder, limits),
  cancel: (builder, { message }) => endRun(builder, { code: "cancelled", message }),
  abort: (builder, { stop }) => endRun(builder, stop),
  erase,
  erase_approver: eraseApprover,
};

/**
 * Records what happened. Only what a person or a client sends can be refused; a report that comes
 * twice or too late changes nothing, so it is always safe to apply one again.
 */
export function apply<Type extends Input["type"]>(
  state: RunState,
  input: InputOf<Type> & { type: Type },
  ctx: RunContext,
): Change | Problem {
  const builder = new ChangeBuilder(state, ctx);
  try {
    const refusal = HANDLERS[input.type](builder, input);
    if (refusal instanceof Problem) return refusal;
  } catch (error) {
    return endIfTooMuchRead(state, ctx, error);
  }
  if (input.type !== "recheck") resumeIfWaitEnded(builder);
  return builder.build();
}

function recordVote(builder: ChangeBuilder, vote: VoteInput): Problem | undefined {
  const approval = builder.approvals.find(({ id }) => id === vote.approvalId);
  if (!approval) return notFound("approval");
  // Only a closed approval's call can have been archived.
  if (approval.status !== "pending") return approvalClosed(approval.status);
  const refusal = advanceCall(builder, builder.call(approval.callId), { type: "vote", vote });
  if (!refusal && hasLostGrantVote(builder, approval)) {
    // Another grant of that approver may cover the call. A grant's condition reads the run's history, which only a worker loads.
    builder.signal(builder.run.id, { type: "grants_changed" });
  }
  return refusal;
}

/** Whether the approval is still pending, and has lost the vote of a grant. */
function hasLostGrantVote({ approvals }: ChangeBuilder, before: Approval): boolean {
  const after = approvals.find(({ id }) => id === before.id);
  if (after?.status !== "pending") return false;
  const kept = new Set(after.votes.map(({ grant }) => grant?.id));
  return before.votes.some(({ grant }) => grant && !kept.has(grant.id));
}

/** A wait ends when the run's time does, so that the time limit is noticed. */
function recordPermit(builder: ChangeBuilder, { reply, ...input }: InputOf<"permit">): void {
  const latest = builder.ctx.now + Math.max(timeLeftMs(builder), SHORTEST_PERMIT_WAIT_MS);
  const capped = "dueAt" in reply ? { ...reply, dueAt: Math.min(reply.dueAt, latest) } : reply;
  toCall(builder, { ...input, reply: capped });
}

function toCall(
  builder: ChangeBuilder,
  input: CallInput & { callId: string },
): Problem | undefined {
  const call = builder.calls.findLast(({ id }) => id === input.callId);
  return call ? advanceCall(builder, call, input) : notFound("tool call");
}

function recordRestore(builder: ChangeBuilder): void {
  if (builder.ended || builder.run.dryRun) return;
  builder.progress.restored = true;
  builder.emit("run.restored", {});
  for (const call of builder.batch) advanceCall(builder, call, { type: "restored" });
  for (const call of builder.batch) advanceCall(builder, call, { type: "waits_changed" });
}

function raiseLimits(builder: ChangeBuilder, limits: LimitsInput): Problem | undefined {
  const { progress } = builder;
  if (builder.ended || !progress.pausedAtLimit) {
    return new Problem(409, "run_not_at_limit", "Only a run that waits at a limit can be resumed.");
  }
  progress.limits = replaceLimits(progress.limits, limits);
  const calls = progress.batch.length;
  const stillReached = ownLimitReached(builder, calls > 0 ? { calls } : "reply");
  if (stillReached?.code === progress.pausedAtLimit.code) {
    return invalidField("limits", `must raise the limit that was reached. ${stillReached.message}`);
  }
  progress.pausedAtLimit = undefined;
  progress.errors = {};
  progress.recent = [];
  builder.emit("run.resumed", { limits });
  return undefined;
}

/** Blanks what the run's own row holds. The store deletes the rest in the same transaction. */
function erase(builder: ChangeBuilder): void {
  const { run, progress } = builder;
  run.output = null;
  run.stop = run.stop && { code: run.stop.code, message: "" };
  // Made anew and not cleared field by field, so that a field added later cannot be forgotten.
  const kept = { childUsage: progress.childUsage, external: progress.external && {} };
  run.progress = { ...initialProgress(progress.limits), ...kept };
  builder.emit("thread.erased", {});
}
