import { answerCalls } from "../call/answer.ts";
import { isOpen } from "../call/call.ts";
import { advanceBatch } from "../call/order.ts";
import { askModel } from "../program/ask.ts";
import { closeTurn } from "../program/loop.ts";
import { closeRollback, planRollback } from "../program/rollback.ts";
import { closeCheck, conclude, verifyNext } from "../program/verify.ts";
import { closeToolStep, stepWorkflow } from "../program/workflow.ts";
import type { Change, Context } from "./change.ts";
import { Draft } from "./draft.ts";
import { maySpend } from "./end.ts";
import { addUsage } from "./limits.ts";
import { rest } from "./rest.ts";
import { start } from "./start.ts";
import type { RunState } from "./state.ts";

/** Chooses what starts now. */
export function next(state: RunState, ctx: Context): Change {
  const draft = new Draft(state, ctx);
  if (draft.run.status === "queued") start(draft);
  let moved = true;
  while (moved && !draft.ended && !draft.progress.halt) {
    moved = draft.progress.batch.length > 0 ? stepBatch(draft) : stepProgram(draft);
  }
  if (!draft.ended) rest(draft);
  return draft.change();
}

// Each step function says whether the run moved on, so that another step may follow at once.

function stepProgram(draft: Draft): boolean {
  const { run, progress } = draft;
  if (run.rollbackOf) return planRollback(draft, run.rollbackOf);
  if (progress.verifying) return verifyNext(draft, progress.verifying);
  const { workflow } = draft.agent;
  const looping = progress.workflow?.loopingSince != null && !progress.loopEnd;
  if (workflow && !looping) return stepWorkflow(draft, workflow);
  return progress.loopEnd ? conclude(draft, progress.loopEnd) : askModel(draft);
}

function stepBatch(draft: Draft): boolean {
  const { progress } = draft;
  if (!progress.batchCounted && !countBatch(draft)) return false;
  advanceBatch(draft);
  if (draft.ended || progress.halt) return false;
  answerCalls(draft);
  if (draft.batch.some(isOpen)) return false;

  const calls = draft.batch.filter((call) => call.requestedBy !== "reconcile");
  progress.batch = [];
  progress.batchCounted = false;
  progress.answered = 0;
  const requestedBy = calls[0]?.requestedBy;
  if (requestedBy === "model") closeTurn(draft, calls);
  else if (requestedBy === "workflow") closeToolStep(draft, calls);
  else if (requestedBy === "verifier") closeCheck(draft, calls);
  else closeRollback(draft);
  return true;
}

/** A batch fits the budget whole or does not start, so a limit never cuts off a write in flight. */
function countBatch(draft: Draft): boolean {
  const calls = draft.progress.batch.length;
  if (!draft.run.rollbackOf && !maySpend(draft, { calls })) return false;
  draft.run.usage = addUsage(draft.run.usage, { tool_calls: calls });
  draft.progress.batchCounted = true;
  return true;
}
