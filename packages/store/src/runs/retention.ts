import { decodeRun, type RunRow } from "../codec/run.ts";
import type { Sql } from "../database.ts";
import { tagsOf } from "./insert.ts";
import { IS_UNKNOWN } from "./unsettled.ts";

/** The tables that hold a run's rows under `run_id`. Operations are not among them: they outlive runs. */
const BY_RUN = ["events", "contents", "tool_calls", "approvals", "signals"];

/** Locks the next threads that began before `before`, a run id. Threads in use are passed over. */
export function lockOldThreads(
  tx: Sql,
  tenantId: string,
  range: { after: string; before: string; limit: number },
): Promise<{ id: string; firstRunId: string }[]> {
  return tx.query(
    `select id, first_run_id as "firstRunId" from threads
     where tenant_id = $1 and first_run_id > $2 and first_run_id < $3
     order by first_run_id limit $4 for update skip locked`,
    [tenantId, range.after, range.before, range.limit],
  );
}

/**
 * Deletes those of the threads in which nothing has happened for `idleMs`, and returns how many.
 * One with an unknown write or an undelivered webhook stays, and a child's stays as long as its
 * root, whose rollback would need it. A write may be settled long after its run has ended, so it is
 * the last event that counts.
 */
export async function deleteIdleThreads(
  tx: Sql,
  tenantId: string,
  threadIds: string[],
  idleMs: number,
): Promise<number> {
  const rows = await tx.query<RunRow>(
    `select origin, state from runs where tenant_id = $1 and thread_id in (
       select thread_id from runs r where tenant_id = $1 and thread_id = any ($2)
       group by thread_id
       having bool_and(
         coalesce(ended_at < now() - $3 * interval '1 millisecond', false)
         and (select at from events e where e.tenant_id = $1 and e.run_id = r.id order by seq desc limit 1)
           < now() - $3 * interval '1 millisecond'
         and not exists (select from deliveries d where d.tenant_id = $1 and d.thread_id = r.thread_id and d.status = 'pending')
         and not exists (select from runs root where root.tenant_id = $1 and root.id = r.root_run_id)
         and not exists (select from tool_calls c where c.tenant_id = $1 and c.run_id = r.id and ${IS_UNKNOWN})))
     for update`,
    [tenantId, threadIds, idleMs],
  );
  const runs = rows.map((row) => decodeRun(row));
  if (runs.length === 0) return 0;
  const idle = [...new Set(runs.map(({ threadId }) => threadId))];
  const tags = runs.flatMap(({ id, metadata }) => tagsOf(metadata).map((tag) => ({ id, tag })));
  await tx.query(
    `with ${BY_RUN.map((table) => `old_${table} as (delete from ${table} where tenant_id = $1 and run_id = any ($2))`).join(", ")},
     old_tags as (
       delete from run_tags where tenant_id = $1 and (tag, run_id) in (select * from unnest($4::text[], $5::text[]))),
     old_messages as (delete from messages where tenant_id = $1 and thread_id = any ($3)),
     old_deliveries as (delete from deliveries where tenant_id = $1 and thread_id = any ($3)),
     old_runs as (delete from runs where tenant_id = $1 and id = any ($2))
     delete from threads where tenant_id = $1 and id = any ($3)`,
    [
      tenantId,
      runs.map(({ id }) => id),
      idle,
      tags.map(({ tag }) => tag),
      tags.map(({ id }) => id),
    ],
  );
  return idle.length;
}

/** The receipts of erased threads, which have runs but no thread any more. */
export async function selectErasedThreads(
  tx: Sql,
  tenantId: string,
  range: { after: string; before: string; limit: number },
) {
  return tx.query<{ id: string; firstRunId: string }>(
    `select thread_id as id, id as "firstRunId" from runs
     where tenant_id = $1 and principal_id = '' and id > $2 and id < $3 order by runs.id limit $4`,
    [tenantId, range.after, range.before, range.limit],
  );
}
