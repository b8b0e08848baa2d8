/** Writing a change, and telling others of it afterwards. */
import type { Change, SharedRecord } from "@countersign/core";
import {
  type Commit,
  type Committed,
  commitRuns,
  isDeadlock,
  lockNames,
  putApproval,
  type Sql,
} from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { poke, publishNews } from "./news.ts";
import { report } from "./report.ts";
import { keysWritten, saveShared } from "./shared.ts";

export interface Saved extends Committed {
  change: Change;
  /** The runs that were sent a signal. */
  signalled: string[];
}

/** All but approvals and shared records, in one statement. Null for a commit that the fence refused. */
export async function saveRuns(sql: Sql, commits: Commit[]): Promise<(Saved | null)[]> {
  const committed = new Map((await commitRuns(sql, commits)).map((row) => [row.id, row]));
  return commits.map(({ change }) => {
    const row = committed.get(change.state.run.id);
    return row ? { id: row.id, followed: row.followed, change, signalled: [] } : null;
  });
}

/** Within a transaction, which may have `locked` some keys already. Nothing is written for a refused commit. */
export async function save(
  { sealer }: Pick<Runtime, "sealer">,
  tx: Sql,
  tenantId: string,
  commits: Commit[],
  locked: string[] = [],
): Promise<(Saved | null)[]> {
  const outcomes = await saveRuns(tx, commits);
  const saved = outcomes.filter((outcome) => outcome !== null);
  const changes = saved.map(({ change }) => change);
  for (const { state, records } of changes) {
    for (const approval of records.approvals) {
      const call = state.calls.findLast(({ id }) => id === approval.callId);
      await putApproval(tx, state.run, approval, call?.claim?.key ?? null);
    }
  }
  const unlocked = changes.flatMap(keysWritten).filter((key) => !locked.includes(key));
  await lockNames(tx, tenantId, unlocked);
  const signalled = await saveShared(tx, tenantId, changes, sealer);
  for (const [at, each] of saved.entries()) each.signalled = signalled[at] ?? [];
  return outcomes;
}

/** Only after the commit. None of this is needed for correctness: it spares others a poll. */
export function spreadNews(runtime: Runtime, { change, followed, signalled }: Saved): void {
  const { run } = change.state;
  const { events, shared } = change.records;
  const has = (type: SharedRecord["type"]) => shared.some((record) => record.type === type);
  if (run.endedAt !== null) runtime.endings.emit(run.id, run);
  if (events.length > 0) {
    const settled = run.status === "waiting" || run.endedAt !== null;
    publishNews(runtime, run.id, { type: "commit", seq: run.seq, settled });
  }
  for (const runId of signalled) poke(runtime, runId);
  if (followed || signalled.length > 0 || has("create_run")) runtime.queue.ring("runs");
  if (has("webhook")) runtime.queue.ring("deliveries");
  report(runtime, change);
}

/** Postgres breaks a deadlock by rolling one side back, which can then simply start again. */
export async function retryDeadlocks<T>(transaction: () => Promise<T>, attempts = 5): Promise<T> {
  try {
    return await transaction();
  } catch (error) {
    if (attempts <= 1 || !isDeadlock(error)) throw error;
    return retryDeadlocks(transaction, attempts - 1);
  }
}
