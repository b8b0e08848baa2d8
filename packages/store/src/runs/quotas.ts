import { type QuotaDraw, sha256 } from "@countersign/core";
import type { Sql } from "../database.ts";

/** Also the name to lock while reading or drawing on it. */
export function bucketOf({ quota, bucket }: QuotaDraw): string {
  return sha256(`${quota}\n${bucket}`);
}

function columnsOf(draws: QuotaDraw[]) {
  return [
    draws.map(bucketOf),
    draws.map(({ amount }) => amount),
    draws.map(({ windowMs }) => windowMs),
  ];
}

/** The quotas that these draws would take past their `max`. */
export async function selectCrossed(
  tx: Sql,
  tenantId: string,
  draws: QuotaDraw[],
): Promise<string[]> {
  if (draws.length === 0) return [];
  const rows = await tx.query<{ quota: string }>(
    `select quota
     from unnest($2::text[], $3::numeric[], $4::float8[], $5::numeric[], $6::text[]) as d (bucket, amount, window_ms, max, quota)
     where d.max < d.amount + (
       select coalesce(sum(q.amount), 0) from quota_draws q
       where q.tenant_id = $1 and q.bucket = d.bucket and not q.released
         and q.created_at > now() - d.window_ms * interval '1 millisecond')`,
    [tenantId, ...columnsOf(draws), draws.map(({ max }) => max), draws.map(({ quota }) => quota)],
  );
  return rows.map(({ quota }) => quota);
}

export async function insertDraws(
  tx: Sql,
  tenantId: string,
  callId: string,
  draws: QuotaDraw[],
): Promise<void> {
  await tx.query(
    `insert into quota_draws (tenant_id, call_id, bucket, amount, expires_at)
     select $1, $2, bucket, amount, now() + window_ms * interval '1 millisecond'
     from unnest($3::text[], $4::numeric[], $5::float8[]) as d (bucket, amount, window_ms)`,
    [tenantId, callId, ...columnsOf(draws)],
  );
}

export async function releaseDraws(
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
