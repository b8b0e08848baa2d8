import type { Sql } from "../database.ts";

/** Gives every lapsed lease `ms` more, whoever holds it, and returns whether there was any. */
export async function extendExpiredLeases(sql: Sql, ms: number): Promise<boolean> {
  const rows = await sql.query(
    `update runs r set due_at = now() + $1 * interval '1 millisecond'
     from (select tenant_id, id from runs where leased and due_at <= now() for no key update skip locked) lapsed
     where r.tenant_id = lapsed.tenant_id and r.id = lapsed.id returning 1`,
    [ms],
  );
  return rows.length > 0;
}
