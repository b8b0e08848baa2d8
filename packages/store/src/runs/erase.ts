import type { Run } from "@countersign/agent";
import type { Seal } from "@countersign/core";
import { sealCodec } from "../codec/records.ts";
import { decodeRun, encodeIdentity, type RunRow } from "../codec/run.ts";
import type { Sql } from "../database.ts";
import { deleteThreadDeliveries } from "../webhooks/log.ts";
import { tagsOf } from "./insert.ts";

/** Locks a thread, and returns its runs and the threads that hold copies of its content: children's and forks'. */
export async function lockThread(
  tx: Sql,
  tenantId: string,
  threadId: string,
): Promise<{ runs: { run: Run; version: number; seal: Seal | null }[]; derived: string[] }> {
  const values = [tenantId, threadId];
  await tx.query("select from threads where tenant_id = $1 and id = $2 for update", values);
  const rows = await tx.query<RunRow & { version: number; seal: string | null }>(
    "select origin, state, version, seal from runs where tenant_id = $1 and thread_id = $2 order by turn for update",
    values,
  );
  const runs = rows.map((row) => ({
    run: decodeRun(row),
    version: row.version,
    seal: sealCodec.decode(row.seal),
  }));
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
    encodeIdentity({
      ...run,
      threadId: anonymousId,
      principal: nobody,
      metadata: {},
      traceparent: null,
    }),
  );
  await tx.query(
    `update runs r set thread_id = $2, principal_id = '', origin = erased.origin
     from unnest($3::text[], $4::text[]) as erased (id, origin) where r.tenant_id = $1 and r.id = erased.id`,
    [tenantId, anonymousId, ids, origins],
  );
}
