import type { Signal } from "@countersign/agent";
import { and, eq } from "drizzle-orm";
import { signalCodec } from "../codec/records.ts";
import type { Tx } from "../database.ts";
import { anyOf } from "../query.ts";
import { signals } from "../schema/shared.ts";

/** A run that no longer exists gets no signal. Raw SQL: Drizzle's `insert … select` must fill the generated `id`. */
export async function insertSignals(tx: Tx, tenantId: string, runIds: string[], signal: Signal) {
  if (runIds.length === 0) return;
  await tx.query(
    "insert into signals (tenant_id, run_id, body) select $1, id, $3 from runs where tenant_id = $1 and id = any ($2)",
    [tenantId, runIds, signalCodec.encode(signal)],
  );
}

export async function deleteSignals(tx: Tx, tenantId: string, runId: string, ids: number[]) {
  if (ids.length === 0) return;
  const ofRun = and(eq(signals.tenantId, tenantId), eq(signals.runId, runId));
  await tx.orm.delete(signals).where(and(ofRun, anyOf(signals.id, ids)));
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
export async function wakeSignalled(tx: Tx): Promise<void> {
  await tx.prepared("wake_signalled", WAKE, []);
}
