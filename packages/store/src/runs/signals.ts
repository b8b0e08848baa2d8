import type { Signal } from "@countersign/agent";
import { signalCodec } from "../codec/records.ts";
import type { Sql } from "../database.ts";

/** A run that no longer exists gets no signal. */
export async function insertSignals(
  tx: Sql,
  tenantId: string,
  runIds: string[],
  signal: Signal,
): Promise<void> {
  if (runIds.length === 0) return;
  await tx.query(
    "insert into signals (tenant_id, run_id, body) select $1, id, $3 from runs where tenant_id = $1 and id = any ($2)",
    [tenantId, runIds, signalCodec.encode(signal)],
  );
}

export async function deleteSignals(
  tx: Sql,
  tenantId: string,
  runId: string,
  ids: number[],
): Promise<void> {
  if (ids.length === 0) return;
  await tx.query("delete from signals where tenant_id = $1 and run_id = $2 and id = any ($3)", [
    tenantId,
    runId,
    ids,
  ]);
}

const WAKE = `
  with asleep as (
    select r.* from (select distinct tenant_id, run_id from signals) s, lateral (
      select tenant_id, id from runs r
      where r.tenant_id = s.tenant_id and r.id = s.run_id and not r.leased
        and coalesce(r.due_at > now(), true)
      for no key update skip locked
    ) r
  )
  update runs r set due_at = now() from asleep where r.tenant_id = asleep.tenant_id and r.id = asleep.id`;

/** Makes every unleased run that has a signal due. The sender does not, so that it never locks two runs. Raw SQL, for its lateral join. */
export async function wakeSignalled(sql: Sql): Promise<void> {
  await sql.prepared("wake_signalled", WAKE, []);
}
