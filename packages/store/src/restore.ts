/** Telling a restored database from the one that was backed up. */
import { eq } from "drizzle-orm";
import type { Sql, Tx } from "./database.ts";
import { deployment } from "./schema/deployment.ts";
import { isUnavailable } from "./unavailable.ts";

/** A part is empty if the server does not tell it. */
export interface DatabaseIdentity {
  cluster: string;
  /** The object id of a table, which changes when a dump is restored into the same cluster. */
  table: string;
  /** Changes with a point-in-time recovery, and with a failover. */
  timeline: string;
}

const NAME = "database_identity";

/** Hosted servers keep some of these functions to themselves, so call this outside a transaction. */
export async function selectIdentity(sql: Sql): Promise<DatabaseIdentity> {
  const read = (expression: string) =>
    sql.query<{ value: string }>(`select (${expression})::text as value`).then(
      ([row]) => row?.value ?? "",
      (error) => (isUnavailable(error) ? Promise.reject(error) : ""),
    );
  const cluster = await read("(pg_control_system()).system_identifier");
  const table = await read("'deployment'::regclass::oid");
  const timeline = await read("left(pg_walfile_name(pg_current_wal_lsn()), 8)");
  return { cluster, table, timeline };
}

/** The identity last recorded, locked so that processes which start together take turns. `present` is recorded if none was. */
export async function lockRecordedIdentity(tx: Tx, present: DatabaseIdentity) {
  const [row] = await tx.orm
    .insert(deployment)
    .values({ name: NAME, value: JSON.stringify(present) })
    .onConflictDoUpdate({ target: deployment.name, set: { name: NAME } })
    .returning();
  return row ? (JSON.parse(row.value) as DatabaseIdentity) : present;
}

export async function recordIdentity(tx: Tx, identity: DatabaseIdentity): Promise<void> {
  await tx.orm
    .update(deployment)
    .set({ value: JSON.stringify(identity) })
    .where(eq(deployment.name, NAME));
}

/** Tells every open run of the restore, and returns how many. The new version makes a worker that holds one reload it. */
export async function signalRestore(tx: Sql): Promise<number> {
  const [row] = await tx.query<{ runs: number }>(
    `with open as (update runs set version = version + 1 where ended_at is null returning tenant_id, id),
     signalled as (
       insert into signals (tenant_id, run_id, body) select tenant_id, id, '{"type":"restored"}' from open)
     select count(*) as runs from open`,
  );
  return row?.runs ?? 0;
}
