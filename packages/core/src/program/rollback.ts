/** A run that undoes another's writes: newest first, each through the gate. */
import type { Call } from "../call/call.ts";
import { resultFacts, runFacts } from "../call/facts.ts";
import { proposeComputed } from "../call/propose.ts";
import type { Draft } from "../run/draft.ts";
import { endRun } from "../run/end.ts";
import { compensations } from "./rollback-report.ts";

export function planRollback(draft: Draft, runId: string): boolean {
  if (!draft.progress.cannotUndo) {
    draft.effects.push({ type: "list_sent_writes", runId });
    return false;
  }
  closeRollback(draft);
  return true;
}

/** `writes` are those that the run and its children sent, newest first. */
export function recordSentWrites(draft: Draft, writes: Call[]): void {
  if (draft.ended || draft.progress.cannotUndo) return;
  draft.progress.cannotUndo = writes.flatMap((write) => {
    const reason = proposeUndo(draft, write);
    return reason ? { tool_call_id: write.id, tool: write.tool, reason } : [];
  });
}

/** Returns why the write cannot be undone, if it cannot. */
function proposeUndo(draft: Draft, write: Call): string | null {
  const { claim, operationId, outcome } = write;
  if (outcome?.result === undefined) return "outcome_unknown";
  const compensate = draft.ctx.pinned.tools.get(write.tool)?.compensate;
  if (!compensate) return "no_compensation";
  // A child's writes bring their results into this thread for the first time.
  if (write.trust === "untrusted") draft.taint();
  const undoes = {
    tool: write.tool,
    operation: claim && operationId ? { key: claim.key, id: operationId } : null,
  };
  proposeComputed(
    draft,
    { tool: compensate.tool, requestedBy: "rollback", subject: write.id, undoes },
    compensate.arguments,
    {
      ...runFacts(draft),
      args: write.arguments,
      operation_id: operationId,
      ...resultFacts(outcome.result),
    },
  );
  return null;
}

export function closeRollback(draft: Draft): void {
  const calls = compensations(draft);
  const undone = calls.filter(({ status }) => status === "succeeded").length;
  const writes = calls.length + (draft.progress.cannotUndo?.length ?? 0);
  endRun(draft, { code: "completed", message: `Undid ${undone} of ${writes} writes.` });
}
