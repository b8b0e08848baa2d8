/**
 * Each reservation stores its bucket's running total, so a window's usage is the difference of two
 * rows, less released reservations. Reserve only under the bucket's lock.
 */

import { durationMs, type Quota, type QuotaReservation, sha256 } from "@countersign/core";
import { and, eq, sql, sum } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { quotaReservations, spending } from "../schema/shared.ts";

/** A bucket's stored id, which is also the name of its advisory lock. */
export function bucketOf({ quota, bucket }: QuotaReservation): string {
  return sha256(`${quota}\n${bucket}`);
}

/** Raw SQL: `unnest`. A removed quota keeps its window until cleanup has deleted its reservations. */
export async function putQuotaWindows(tx: Tx, tenantId: string, quotas: Quota[]): Promise<void> {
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

/** `now()` is the start of the transaction, which may since have waited for a bucket's lock. */
const NOW = "statement_timestamp()";
const IN_BUCKET = "from quota_draws q where q.tenant_id = $1 and q.bucket = d.bucket";

/** Raw SQL: prepared, because every call with a quota runs it. */
const EXCEEDED = `
  with wanted as (
    select * from unnest($2::text[], $3::numeric[], $4::float8[], $5::numeric[])
      with ordinality as wanted (bucket, amount, window_ms, max, position)
  ), windows as materialized (
    select bucket, window_ms, coalesce(
      (select total ${IN_BUCKET} order by created_at desc limit 1)
      - (select total - amount ${IN_BUCKET} and created_at > since order by created_at limit 1)
      - (select coalesce(sum(amount), 0) ${IN_BUCKET} and created_at > since and released), 0) as used
    from (select distinct bucket, window_ms, ${NOW} - window_ms * interval '1 millisecond' as since from wanted) d
  )
  select max < used + amount as alone,
    max < used + sum(amount) over (partition by bucket order by position) as "afterOthers"
  from wanted join windows using (bucket, window_ms) order by position`;

/**
 * For each call, the quotas that its reservations would exceed. Null if the answer depends on whether
 * the earlier calls reserve.
 */
export async function selectExceeded(
  tx: Tx,
  tenantId: string,
  calls: QuotaReservation[][],
): Promise<(string[] | null)[]> {
  const all = calls.flat();
  if (all.length === 0) return calls.map(() => []);
  type Row = { alone: boolean; afterOthers: boolean };
  const rows = await tx.prepared<Row>("select_exceeded", EXCEEDED, [
    tenantId,
    all.map(bucketOf),
    all.map(({ amount }) => amount),
    all.map(({ windowMs }) => windowMs),
    all.map(({ max }) => max),
  ]);
  return calls.map((reservations) => {
    const own = rows.splice(0, reservations.length);
    if (own.some(({ alone, afterOthers }) => alone !== afterOthers)) return null;
    return reservations.filter((_, at) => own[at]?.alone).map(({ quota }) => quota);
  });
}

/** Raw SQL: prepared, too. `created_at` must rise with `total`, even if the clock is set back. */
const INSERT = `
  insert into quota_draws (tenant_id, call_id, quota, bucket, amount, total, created_at)
  select $1, d.call_id, d.quota, d.bucket, d.amount, coalesce(latest.total, 0) + sum(d.amount) over earlier,
    greatest(${NOW}, latest.created_at) + row_number() over earlier * interval '1 microsecond'
  from unnest($2::text[], $3::text[], $4::text[], $5::numeric[])
    with ordinality as d (call_id, quota, bucket, amount, position)
  left join lateral (select total, created_at ${IN_BUCKET} order by created_at desc limit 1) latest on true
  window earlier as (partition by d.bucket order by d.position)`;

export async function insertReservations(
  tx: Tx,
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

type Release = { callId: string; released: boolean };

export async function releaseReservations(tx: Tx, tenantId: string, { callId, released }: Release) {
  const ofCall = and(
    eq(quotaReservations.tenantId, tenantId),
    eq(quotaReservations.callId, callId),
  );
  await tx.orm.update(quotaReservations).set({ released }).where(ofCall);
}

/** USD that the tenant's models have cost since midnight UTC. */
export async function selectSpentToday(tx: Tx, tenantId: string): Promise<number> {
  const isToday = eq(spending.day, sql`(now() at time zone 'utc')::date`);
  const spent = tx.orm.select({ usd: sum(spending.costUsd) }).from(spending);
  const [row] = await spent.where(and(eq(spending.tenantId, tenantId), isToday));
  return Number(row?.usd ?? 0);
}
