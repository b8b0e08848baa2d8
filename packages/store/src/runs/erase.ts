import { keysHeld, type Run } from "@countersign/core";
import type { Sql } from "../database.ts";
import { deleteThreadDeliveries } from "../webhooks/log.ts";
import { tagsOf } from "./insert.ts";
import { type CallState, originText, type RunRow, runOf } from "./rows.ts";

/** Locks a thread, and returns its runs and the threads that hold copies of its content: children's and forks'. */
export async function lockThread(
  tx: Sql,
  tenantId: string,
  threadId: string,
): Promise<{ runs: { run: Run; version: number }[]; derived: string[] }> {
  const values = [tenantId, threadId];
  await tx.query("select from threads where tenant_id = $1 and id = $2 for update", values);
  const rows = await tx.query<RunRow & { version: number }>(
    "select origin, state, version from runs where tenant_id = $1 and thread_id = $2 order by turn for update",
    values,
  );
  const runs = rows.map((row) => ({ run: runOf(row), version: row.version }));
  const derived = await tx.query<{ thread_id: string }>(
    `select thread_id from runs where tenant_id = $1 and parent_run_id = any ($2)
     union select thread_id from runs where tenant_id = $1 and fork_of = any ($2)`,
    [tenantId, runs.map(({ run }) => run.id)],
  );
  return { runs, derived: derived.map((row) => row.thread_id) };
}

/**
 * Deletes all that a thread's runs hold but their events, whose digests tell nothing without their
 * salts. The runs move to `anonymousId`, since a thread's own name may identify someone.
 */
export async function eraseThread(
  tx: Sql,
  tenantId: string,
  threadId: string,
  runs: Run[],
  anonymousId: string,
): Promise<void> {
  const ids = runs.map(({ id }) => id);
  await closeOperations(tx, tenantId, ids);
  for (const table of ["contents", "tool_calls", "approvals", "signals"]) {
    await tx.query(`delete from ${table} where tenant_id = $1 and run_id = any ($2)`, [
      tenantId,
      ids,
    ]);
  }
  const tags = runs.flatMap(({ metadata }) => tagsOf(metadata));
  await tx.query(
    "delete from run_tags where tenant_id = $1 and tag = any ($3) and run_id = any ($2)",
    [tenantId, ids, tags],
  );
  await tx.query("delete from messages where tenant_id = $1 and thread_id = $2", [
    tenantId,
    threadId,
  ]);
  await tx.query("delete from threads where tenant_id = $1 and id = $2", [tenantId, threadId]);
  await deleteThreadDeliveries(tx, tenantId, threadId);

  const nobody = { id: "", roles: [], attributes: {} };
  const origins = runs.map((run) =>
    originText({ ...run, threadId: anonymousId, principal: nobody, metadata: {} }),
  );
  await tx.query(
    `update runs r set thread_id = $2, principal_id = '', origin = erased.origin
     from unnest($3::text[], $4::text[]) as erased (id, origin) where r.tenant_id = $1 and r.id = erased.id`,
    [tenantId, anonymousId, ids, origins],
  );
}

/** Nobody can resolve an erased call, so its key goes on refusing repeats as if it had succeeded. */
async function closeOperations(tx: Sql, tenantId: string, runIds: string[]): Promise<void> {
  const unknown = await tx.query<{ state: string }>(
    "select state from tool_calls where tenant_id = $1 and run_id = any ($2) and status = 'unknown'",
    [tenantId, runIds],
  );
  const held = unknown.flatMap(({ state }) => {
    const { claim, operationId } = JSON.parse(state) as CallState;
    return claim ? keysHeld(claim).map((each) => ({ ...each, operationId })) : [];
  });
  for (const { key, windowMs, operationId } of held) {
    // The row is locked before the clock is read, so that a wait does not shorten the window.
    await tx.query(
      `with closed as (
         update operations set status = 'succeeded', waiting_on = '[]',
           expires_at = clock_timestamp() + $4 * interval '1 millisecond'
         where tenant_id = $1 and key = (
           select key from operations where tenant_id = $1 and key = $2 and id = $3 for no key update
         ) returning waiters
       )
       insert into signals (tenant_id, run_id, body) select $1, unnest(waiters), '{"type":"recheck"}' from closed`,
      [tenantId, key, operationId, windowMs],
    );
  }
}
