/** Every function here but `pinOpen` expects the key's lock to be held: see `lockNames`. */
import type { Admission, Call, Operation, Outcome } from "@countersign/core";
import type { Sql } from "../database.ts";
import { parseStored } from "./rows.ts";

/** Takes a lock on each name until the transaction ends, always in the same order. */
export async function lockNames(tx: Sql, tenantId: string, names: string[]): Promise<void> {
  if (names.length === 0) return;
  await tx.query(
    "select pg_advisory_xact_lock(hashtextextended($1 || name, 0)) from unnest($2::text[]) as name",
    [tenantId, [...new Set(names)].sort()],
  );
}

type Holder = NonNullable<Admission["holder"]>;
type HolderRow = Omit<Holder, "waitingOn" | "result" | "trust" | "vouches"> & {
  call: string | null;
  waitingOn: string;
  outcome: string | null;
};

export async function selectHolder(tx: Sql, tenantId: string, key: string): Promise<Holder | null> {
  const [row] = await tx.query<HolderRow>(
    `select key, id, status, call_id as "callId", fingerprint, waiting_on as "waitingOn",
       (select body from contents c where c.tenant_id = $1 and c.run_id = o.run_id and c.seq = o.result_seq) as outcome,
       (select state from tool_calls t where t.tenant_id = $1 and t.id = o.call_id) as call
     from operations o where tenant_id = $1 and key = $2 and coalesce(expires_at > now(), true)`,
    [tenantId, key],
  );
  if (!row) return null;
  const { outcome, waitingOn, call, ...holder } = row;
  const result = outcome === null ? null : (parseStored<Outcome>(outcome).result ?? null);
  const { trust = "untrusted", vouches = false }: Partial<Call> = JSON.parse(call ?? "{}");
  return { ...holder, waitingOn: JSON.parse(waitingOn), result, trust, vouches };
}

/**
 * Whether the key's operation is open. If so, it stays open until the transaction ends. This locks
 * only the row, so it may follow `lockNames` without upsetting their order.
 */
export async function pinOpen(tx: Sql, tenantId: string, key: string): Promise<boolean> {
  const rows = await tx.query(
    "select from operations where tenant_id = $1 and key = $2 and status = 'open' for update",
    [tenantId, key],
  );
  return rows.length > 0;
}

/**
 * Returns the runs that wait for it. A late success takes the key from an operation that is still
 * open, whose failure would otherwise free it; in any other case another holder is left alone.
 */
export async function putOperation(
  tx: Sql,
  tenantId: string,
  operation: Operation,
): Promise<string[]> {
  const { key, id, status, runId, callId, resultSeq, fingerprint, waitingOn, windowMs } = operation;
  const [row] = await tx.query<{ waiters: string[] }>(
    `insert into operations as o
       (tenant_id, key, id, status, run_id, call_id, result_seq, fingerprint, waiting_on, expires_at)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, now() + $10 * interval '1 millisecond')
     on conflict (tenant_id, key) do update set
       id = excluded.id, status = excluded.status, run_id = excluded.run_id, call_id = excluded.call_id,
       result_seq = excluded.result_seq, fingerprint = excluded.fingerprint, waiting_on = excluded.waiting_on,
       expires_at = excluded.expires_at, waiters = case when o.status = 'open' then o.waiters else '{}' end
     where o.id = excluded.id or o.expires_at <= now() or (o.status = 'open' and excluded.status = 'succeeded')
     returning waiters`,
    [
      tenantId,
      key,
      id,
      status,
      runId,
      callId,
      resultSeq,
      fingerprint,
      JSON.stringify(waitingOn),
      status === "succeeded" ? windowMs : null,
    ],
  );
  return row?.waiters ?? [];
}

/** Returns the runs that waited for it. */
export async function freeOperation(
  tx: Sql,
  tenantId: string,
  key: string,
  id: string,
): Promise<string[]> {
  const [row] = await tx.query<{ waiters: string[]; status: string }>(
    "delete from operations where tenant_id = $1 and key = $2 and id = $3 returning waiters, status",
    [tenantId, key, id],
  );
  return row?.status === "open" ? row.waiters : [];
}

export async function awaitOperation(
  tx: Sql,
  tenantId: string,
  key: string,
  runId: string,
): Promise<void> {
  await tx.query(
    "update operations set waiters = waiters || $3::text where tenant_id = $1 and key = $2 and $3 <> all (waiters)",
    [tenantId, key, runId],
  );
}
