/**
 * Each reservation stores its bucket's running total, so what a window holds is the difference of two rows,
 * less the reservations that were given back. A bucket takes a reservation only under its lock.
 */
import { durationMs, type Quota, type QuotaReservation, sha256 } from "@countersign/core";
import type { Sql } from "../database.ts";

/** Also the name to lock while reading or reserving from it. */
export function bucketOf({ quota, bucket }: QuotaReservation): string {
  return sha256(`${quota}\n${bucket}`);
}

/** A removed quota's window stays while it has reservations, which the sweep finds by it. */
export async function putQuotaWindows(tx: Sql, tenantId: string, quotas: Quota[]): Promise<void> {
  await tx.query(
    `with unused as (
       delete from quota_windows w where tenant_id = $1 and quota <> all($2)
         and not exists (select from quota_draws d where d.tenant_id = $1 and d.quota = w.quota)
     )
     insert into quota_windows (tenant_id, quota, window_ms) select $1, * from unnest($2::text[], $3::bigint[])
     on conflict (tenant_id, quota) do update set window_ms = excluded.window_ms`,
    [tenantId, quotas.map(({ id }) => id), quotas.map(({ window }) => durationMs(window))],
  );
}

/** Not `now()`, which is when the transaction began: it may have waited for the bucket since. */
const NOW = "statement_timestamp()";
const IN_BUCKET = "from quota_draws q where q.tenant_id = $1 and q.bucket = d.bucket";

const EXCEEDED = `
  with wanted as (
    select * from unnest($2::text[], $3::numeric[], $4::float8[], $5::numeric[])
      with ordinality as wanted (bucket, amount, window_ms, max, place)
  ), windows as materialized (
    select bucket, window_ms, coalesce(
      (select total ${IN_BUCKET} order by created_at desc limit 1)
      - (select total - amount ${IN_BUCKET} and created_at > since order by created_at limit 1)
      - (select coalesce(sum(amount), 0) ${IN_BUCKET} and created_at > since and released), 0) as used
    from (select distinct bucket, window_ms, ${NOW} - window_ms * interval '1 millisecond' as since from wanted) d
  )
  select max < used + amount as alone,
    max < used + sum(amount) over (partition by bucket order by place) as "afterOthers"
  from wanted join windows using (bucket, window_ms) order by place`;

/**
 * For each call, the quotas that its reservations would take past their `max`. Null if that depends on
 * whether the calls before it reserve.
 */
export async function selectExceeded(
  tx: Sql,
  tenantId: string,
  calls: QuotaReservation[][],
): Promise<(string[] | null)[]> {
  const all = calls.flat();
  if (all.length === 0) return calls.map(() => []);
  const rows = await tx.prepared<{ alone: boolean; afterOthers: boolean }>(
    "select_exceeded",
    EXCEEDED,
    [
      tenantId,
      all.map(bucketOf),
      all.map(({ amount }) => amount),
      all.map(({ windowMs }) => windowMs),
      all.map(({ max }) => max),
    ],
  );
  return calls.map((reservations) => {
    const own = rows.splice(0, reservations.length);
    if (own.some(({ alone, afterOthers }) => alone !== afterOthers)) return null;
    return reservations.filter((_, at) => own[at]?.alone).map(({ quota }) => quota);
  });
}

// Times must rise with totals, even if the clock is set back.
const INSERT = `
  insert into quota_draws (tenant_id, call_id, quota, bucket, amount, total, created_at)
  select $1, d.call_id, d.quota, d.bucket, d.amount, coalesce(latest.total, 0) + sum(d.amount) over earlier,
    greatest(${NOW}, latest.created_at) + row_number() over earlier * interval '1 microsecond'
  from unnest($2::text[], $3::text[], $4::text[], $5::numeric[])
    with ordinality as d (call_id, quota, bucket, amount, place)
  left join lateral (select total, created_at ${IN_BUCKET} order by created_at desc limit 1) latest on true
  window earlier as (partition by d.bucket order by d.place)`;

export async function insertReservations(
  tx: Sql,
  tenantId: string,
  calls: { callId: string; reservations: QuotaReservation[] }[],
): Promise<void> {
  if (calls.length === 0) return;
  const all = calls.flatMap(({ reservations }) => reservations);
  await tx.prepared("insert_reservations", INSERT, [
    tenantId,
    calls.flatMap(({ callId, reservations }) => reservations.map(() => callId)),
    all.map(({ quota }) => quota),
    all.map(bucketOf),
    all.map(({ amount }) => amount),
  ]);
}

export async function releaseReservations(
  tx: Sql,
  tenantId: string,
  callId: string,
  released: boolean,
): Promise<void> {
  await tx.query("update quota_draws set released = $3 where tenant_id = $1 and call_id = $2", [
    tenantId,
    callId,
    released,
  ]);
}

/** USD that the tenant's models have cost since midnight UTC. */
export async function selectSpentToday(tx: Sql, tenantId: string): Promise<number> {
  const [row] = await tx.query<{ spent: number }>(
    `select coalesce(sum(cost_usd), 0)::float8 as spent from spending
     where tenant_id = $1 and day = (now() at time zone 'utc')::date`,
    [tenantId],
  );
  return row?.spent ?? 0;
}
