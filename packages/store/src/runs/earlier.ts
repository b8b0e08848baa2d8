import type { Sql } from "../database.ts";

/** The ids of the runs that came before this one in its thread. */
export async function selectEarlierRuns(
  tx: Sql,
  tenantId: string,
  runId: string,
): Promise<string[]> {
  const rows = await tx.query<{ id: string }>(
    `select earlier.id from runs run
     join runs earlier on earlier.tenant_id = $1 and earlier.thread_id = run.thread_id and earlier.turn < run.turn
     where run.tenant_id = $1 and run.id = $2`,
    [tenantId, runId],
  );
  return rows.map(({ id }) => id);
}
