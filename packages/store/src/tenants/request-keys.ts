import type { Sql } from "../database.ts";

export interface RequestKeyLock {
  tenantId: string;
  keyHash: string;
  holder: string;
}

const HELD = "tenant_id = $1 and key_hash = $2 and holder = $3";
const valuesOf = (hold: RequestKeyLock) => [hold.tenantId, hold.keyHash, hold.holder];

/** Takes a key that is new, has expired, or was abandoned before anything was recorded under it. */
export async function takeRequestKey(
  db: Sql,
  hold: RequestKeyLock,
  fingerprint: string,
  holdMs: number,
): Promise<boolean> {
  const rows = await db.query(
    `insert into request_keys as k (tenant_id, key_hash, holder, fingerprint, held_until, expires_at)
     values ($1, $2, $3, $4, now() + $5 * interval '1 millisecond', now() + interval '24 hours')
     on conflict (tenant_id, key_hash) do update set
       holder = excluded.holder, fingerprint = excluded.fingerprint, resource_id = null,
       held_until = excluded.held_until, expires_at = excluded.expires_at
     where k.expires_at <= now() or (k.resource_id is null and k.held_until <= now())
     returning 1`,
    [...valuesOf(hold), fingerprint, holdMs],
  );
  return rows.length > 0;
}

export async function selectRequestKey(db: Sql, { tenantId, keyHash }: RequestKeyLock) {
  const [row] = await db.query<{ fingerprint: string; resourceId: string | null; held: boolean }>(
    `select fingerprint, resource_id as "resourceId", held_until > now() as held
     from request_keys where tenant_id = $1 and key_hash = $2`,
    [tenantId, keyHash],
  );
  return row;
}

/** False if another request has taken the key over. */
export async function bindRequestKey(tx: Sql, hold: RequestKeyLock, resourceId: string) {
  const rows = await tx.query(
    `update request_keys set resource_id = $4 where ${HELD} returning 1`,
    [...valuesOf(hold), resourceId],
  );
  return rows.length > 0;
}

export async function renewRequestKey(db: Sql, hold: RequestKeyLock, holdMs: number) {
  await db.query(
    `update request_keys set held_until = now() + $4 * interval '1 millisecond'
     where ${HELD} and held_until > now()`,
    [...valuesOf(hold), holdMs],
  );
}

/** Ends the hold. A key that is bound to no resource by then is free for any request. */
export async function releaseRequestKey(db: Sql, hold: RequestKeyLock, resourceId: string | null) {
  await db.query(
    `update request_keys set held_until = '-infinity', resource_id = coalesce(resource_id, $4)
     where ${HELD}`,
    [...valuesOf(hold), resourceId],
  );
}

/** Deletes up to `limit` and returns how many. */
export async function deleteExpiredRequestKeys(db: Sql, limit: number): Promise<number> {
  const rows = await db.query(
    `delete from request_keys where (tenant_id, key_hash) in (
       select tenant_id, key_hash from request_keys where expires_at <= now()
       limit $1 for update skip locked)
     returning 1`,
    [limit],
  );
  return rows.length;
}
