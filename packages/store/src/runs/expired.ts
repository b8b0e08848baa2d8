/** Each of these deletes up to `limit` rows, of any tenant, and returns how many. */
import type { Sql } from "../database.ts";

export async function deleteExpiredDraws(db: Sql, limit: number): Promise<number> {
  const rows = await db.query(
    `delete from quota_draws where (tenant_id, call_id, bucket) in (
       select tenant_id, call_id, bucket from quota_draws where expires_at <= now()
       limit $1 for update skip locked)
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
