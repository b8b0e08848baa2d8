/** Each of these deletes up to `limit` rows, of any tenant, and returns how many. */
import type { Sql } from "../database.ts";

/**
 * A gap among a bucket's reservations would falsify its running total. So the oldest go first, and a bucket
 * with a locked reservation is left for later.
 */
export async function deleteExpiredReservations(db: Sql, limit: number): Promise<number> {
  const rows = await db.query(
    `with lapsed as materialized (
       select oldest.* from quota_windows w, lateral (
         select tenant_id, call_id, bucket from quota_draws d
         where d.tenant_id = w.tenant_id and d.quota = w.quota
           and d.created_at <= now() - w.window_ms * interval '1 millisecond'
         order by d.created_at limit $1
       ) oldest limit $1
     ), tried as materialized (
       select l.*, bool_and(held.ok is not null) over (partition by l.tenant_id, l.bucket) as whole
       from lapsed l left join lateral (
         select true as ok from quota_draws d
         where (d.tenant_id, d.call_id, d.bucket) = (l.tenant_id, l.call_id, l.bucket) for update skip locked
       ) held on true
     )
     delete from quota_draws
     where (tenant_id, call_id, bucket) in (select tenant_id, call_id, bucket from tried where whole)
     returning 1`,
    [limit],
  );
  return rows.length;
}

/** An operation that is in flight or unknown has no expiry, so it is never among them. */
export async function deleteExpiredOperations(db: Sql, limit: number): Promise<number> {
  const rows = await db.query(
    `delete from operations where (tenant_id, key) in (
       select tenant_id, key from operations where expires_at <= now()
       limit $1 for update skip locked)
     returning 1`,
    [limit],
  );
  return rows.length;
}
