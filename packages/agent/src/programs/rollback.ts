/** A run that undoes another's writes: newest first, each through the gate. */
import { type Call, outcomeOf, resultVariables, statusOf } from "@countersign/gate";
import { proposeComputed } from "../calls/gate.ts";
import type { ChangeBuilder } from "../run/builder.ts";
import { endRun } from "../run/end.ts";
import { compensations } from "./rollback-report.ts";

export function planRollback(builder: ChangeBuilder, runId: string): boolean {
  if (!builder.progress.cannotUndo) {
    builder.effects.push({ type: "list_sent_writes", runId });
    return false;
  }
  closeRollback(builder);
  return true;
}

/** `writes` are those that the run and its children sent, newest first. */
export function recordSentWrites(builder: ChangeBuilder, writes: Call[]): void {
  if (builder.ended || builder.progress.cannotUndo) return;
  builder.progress.cannotUndo = writes.flatMap((write) => {
    const reason = proposeUndo(builder, write);
    return reason ? { tool_call_id: write.id, tool: write.request.tool, reason } : [];
  });
}

/** Returns why the write cannot be undone, if it cannot. */
function proposeUndo(builder: ChangeBuilder, write: Call): string | null {
  const { tool, operationKey, arguments: args } = write.request;
  const { operationId } = write.attempts;
  if (statusOf(write) !== "succeeded") return "outcome_unknown";
  const compensate = builder.ctx.pinned.tools.get(tool)?.compensate;
  if (!compensate) return "no_compensation";
  const outcome = outcomeOf(write);
  if (outcome?.result === undefined) return "outcome_unknown";
  // A child's writes bring their results into this thread for the first time.
  if (write.trust === "untrusted") builder.taint();
  const undoes = {
    tool,
    operation: operationKey && operationId ? { key: operationKey.key, id: operationId } : null,
  };
  const undo = { tool: compensate.tool, requestedBy: "rollback", subject: write.id } as const;
  const ofWrite = { args, operation_id: operationId, ...resultVariables(outcome.result) };
  const variables = { ...builder.variables(), ...ofWrite };
  proposeComputed(builder, { ...undo, undoes }, compensate.arguments, variables);
  return null;
}

export function closeRollback(builder: ChangeBuilder): void {
  const calls = compensations(builder);
  const undone = calls.filter((call) => statusOf(call) === "succeeded").length;
  const writes = calls.length + (builder.progress.cannotUndo?.length ?? 0);
  endRun(builder, { code: "completed", message: `Undid ${undone} of ${writes} writes.` });
}
