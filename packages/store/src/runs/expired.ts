/** Each function deletes up to `limit` rows, across tenants, and returns how many it deleted. */

import { inArray, lte, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { NOW } from "../query.ts";
import { operations } from "../schema/shared.ts";

/**
 * A gap in a bucket's reservations would falsify its running total, so the oldest are deleted first
 * and a bucket with a locked reservation is skipped. Raw SQL: lateral joins, materialized CTEs.
 */
export async function deleteExpiredReservations(db: Tx, limit: number): Promise<number> {
  const rows = await db.query(
    `with expired as materialized (
       select oldest.* from quota_windows w, lateral (
         select tenant_id, call_id, bucket from quota_draws d
         where d.tenant_id = w.tenant_id and d.quota = w.quota
           and d.created_at <= now() - w.window_ms * interval '1 millisecond'
         order by d.created_at limit $1
       ) oldest limit $1
     ), tried as materialized (
       select l.*, bool_and(locked.ok is not null) over (partition by l.tenant_id, l.bucket) as all_locked
       from expired l left join lateral (
         select true as ok from quota_draws d
         where (d.tenant_id, d.call_id, d.bucket) = (l.tenant_id, l.call_id, l.bucket) for update skip locked
       ) locked on true
     )
     delete from quota_draws
     where (tenant_id, call_id, bucket) in (select tenant_id, call_id, bucket from tried where all_locked)
     returning 1`,
    [limit],
  );
  return rows.length;
}

/** An operation that is in flight or unknown has no expiry, so it is never deleted. */
export async function deleteExpiredOperations(db: Tx, limit: number): Promise<number> {
  const { tenantId, key, expiresAt } = operations;
  const expired = db.orm.select({ tenantId, key }).from(operations).where(lte(expiresAt, NOW));
  const batch = expired.limit(limit).for("update", { skipLocked: true });
  const result = await db.orm.delete(operations).where(inArray(sql`(${tenantId}, ${key})`, batch));
  return result.rowCount ?? 0;
}
