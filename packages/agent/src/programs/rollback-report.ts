import type { Json } from "@countersign/core";
import { type Call, outcomeOf, statusOf, wasReplayed } from "@countersign/gate";
import type { ChangeBuilder } from "../run/builder.ts";
import { askArchive } from "../thread/archive.ts";

/** However a rollback ends, it tells its caller and its thread how far it got. */
export function reportRollback(builder: ChangeBuilder): Json {
  const { cannotUndo } = builder.progress;
  if (!cannotUndo) return null;
  const calls = compensations(builder);
  const undone = calls.filter((call) => statusOf(call) === "succeeded");
  const undoneNow = undone.filter((call) => !wasReplayed(call));
  tellOfUndone(builder, undoneNow);
  const failed = calls.flatMap((call) => {
    const error = outcomeOf(call)?.error;
    return error ? { ...entryOf(call), reason: error.code } : [];
  });
  return {
    undone: undone.map((call) => ({ ...entryOf(call), replayed: wasReplayed(call) })),
    not_undone: [...failed, ...cannotUndo],
  };
}

export function compensations({ calls, run }: ChangeBuilder): Call[] {
  return calls.filter(({ runId, request }) => runId === run.id && request.undoes);
}

function entryOf({ id, request: { subject, undoes } }: Call) {
  return { tool_call_id: subject ?? null, tool: undoes?.tool ?? null, compensation_id: id };
}

function tellOfUndone(builder: ChangeBuilder, compensations: Call[]): void {
  if (compensations.length === 0) return;
  const tools = compensations.map(({ request }) => request.undoes?.tool).join(", ");
  const names = compensations.map((call) => nameOfUndone(builder, call)).join(", ");
  builder.quote("undone calls", names);
  builder.notice(
    `These earlier calls have been undone: ${tools}. The document "undone calls" has their ids.`,
  );
}

function nameOfUndone(builder: ChangeBuilder, { request: { subject = "", undoes } }: Call): string {
  const loaded = builder.calls.find(({ id }) => id === subject);
  const write = loaded?.request ?? askArchive(builder, { type: "find", id: subject });
  return `${undoes?.tool} (${write?.shownId ?? "by a child agent"})`;
}
