import {
  recordAttempt,
  recordClientResult,
  recordLoss,
  recordResolution,
} from "../call/attempt.ts";
import { recordChildReport } from "../call/child.ts";
import { recheckOperations, recordAdmission } from "../call/order.ts";
import { recordRelease } from "../call/recover.ts";
import { recordRestore } from "../call/restore.ts";
import { recordVote } from "../call/vote.ts";
import type { LimitsInput } from "../config/agent.ts";
import { recordModelOutcome, recordSummary } from "../program/reply.ts";
import { recordSentWrites } from "../program/rollback.ts";
import { invalidRequest, Problem } from "../values/problem.ts";
import type { Change, Context, Input } from "./change.ts";
import { initialProgress } from "./create.ts";
import { Draft } from "./draft.ts";
import { endRun } from "./end.ts";
import { ownLimitReached, replaceLimits } from "./limits.ts";
import { wake } from "./rest.ts";
import type { RunState } from "./state.ts";

/**
 * Records what happened. Only what a person or a client sends can be refused; a report that comes
 * twice or too late changes nothing, so it is always safe to apply one again.
 */
export function apply(state: RunState, input: Input, ctx: Context): Change | Problem {
  const draft = new Draft(state, ctx);
  const refusal = record(draft, input);
  if (refusal) return refusal;
  if (input.type !== "recheck") wake(draft);
  return draft.change();
}

function record(draft: Draft, input: Input): Problem | undefined {
  switch (input.type) {
    case "vote":
      return recordVote(draft, input.ballot);
    case "client_result":
      return recordClientResult(draft, input);
    case "resolve":
      // A fork may be holding a write behind its own copy of the call.
      if (draft.run.forkOf) recheckOperations(draft);
      return recordResolution(draft, input);
    case "release":
      return recordRelease(draft, input);
    case "restored":
      recordRestore(draft);
      return;
    case "resume":
      return resume(draft, input.limits);
    case "model":
      recordModelOutcome(draft, input);
      return;
    case "summary":
      recordSummary(draft, input);
      return;
    case "attempt":
      recordAttempt(draft, input);
      return;
    case "lost":
      recordLoss(draft, draft.call(input.callId));
      return;
    case "admission":
      recordAdmission(draft, input.admission);
      return;
    case "sent_writes":
      recordSentWrites(draft, input.calls);
      return;
    case "child":
      recordChildReport(draft, input.report);
      return;
    case "recheck":
      recheckOperations(draft);
      return;
    case "cancel":
      if (!draft.ended) endRun(draft, { code: "cancelled", message: input.message });
      return;
    case "abort":
      if (!draft.ended) endRun(draft, input.stop);
      return;
    case "erase":
      erase(draft);
      return;
  }
}

function resume(draft: Draft, limits: LimitsInput): Problem | undefined {
  const { progress } = draft;
  if (draft.ended || !progress.halt) {
    return new Problem(409, "run_not_at_limit", "Only a run that waits at a limit can be resumed.");
  }
  progress.limits = replaceLimits(progress.limits, limits);
  const calls = progress.batch.length;
  const stillReached = ownLimitReached(draft, calls > 0 ? { calls } : "reply");
  if (stillReached?.code === progress.halt.code) {
    return invalidRequest([
      { path: "limits", message: `must raise the limit that was reached. ${stillReached.message}` },
    ]);
  }
  progress.halt = undefined;
  progress.errors = {};
  progress.recent = [];
  draft.emit("run.resumed", { limits });
  return undefined;
}

/** Blanks what the run's own row holds. The store deletes the rest in the same transaction. */
function erase(draft: Draft): void {
  const { run, progress } = draft;
  run.output = null;
  run.stop = run.stop && { code: run.stop.code, message: "" };
  // Made anew and not cleared field by field, so that a field added later cannot be forgotten.
  run.progress = { ...initialProgress(progress.limits), childUsage: progress.childUsage };
  draft.emit("thread.erased");
}
