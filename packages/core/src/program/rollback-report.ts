import type { Call } from "../call/call.ts";
import type { Draft } from "../run/draft.ts";
import type { Json } from "../values/json.ts";

/** However a rollback ends, it tells its caller and its thread how far it got. */
export function reportRollback(draft: Draft): Json {
  const { cannotUndo } = draft.progress;
  if (!cannotUndo) return null;
  const calls = compensations(draft);
  const undone = calls.filter(({ status }) => status === "succeeded");
  tellOfUndone(
    draft,
    undone.filter(({ replayed }) => !replayed),
  );
  const failed = calls.flatMap((call) =>
    call.outcome?.error ? { ...entryOf(call), reason: call.outcome.error.code } : [],
  );
  return {
    undone: undone.map((call) => ({ ...entryOf(call), replayed: call.replayed ?? false })),
    not_undone: [...failed, ...cannotUndo],
  };
}

export function compensations({ calls, run }: Draft): Call[] {
  return calls.filter(({ runId, undoes }) => runId === run.id && undoes);
}

function entryOf({ id, subject, undoes }: Call) {
  return { tool_call_id: subject ?? null, tool: undoes?.tool ?? null, compensation_id: id };
}

function tellOfUndone(draft: Draft, compensations: Call[]): void {
  if (compensations.length === 0) return;
  const tools = compensations.map(({ undoes }) => undoes?.tool).join(", ");
  draft.quote("undone calls", compensations.map((call) => nameOfUndone(draft, call)).join(", "));
  draft.notice(
    `These earlier calls have been undone: ${tools}. The document "undone calls" has their ids.`,
  );
}

function nameOfUndone({ calls }: Draft, { subject, undoes }: Call): string {
  const write = calls.find(({ id }) => id === subject);
  return `${undoes?.tool} (${write?.shownId ?? "by a child agent"})`;
}
