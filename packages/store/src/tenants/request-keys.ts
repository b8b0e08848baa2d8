import { and, eq, gt, inArray, isNull, lte, or, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { fromNow, NOW } from "../query.ts";
import { requestKeys } from "../schema/tenants.ts";

export type RequestKeyLock = Pick<
  typeof requestKeys.$inferSelect,
  "tenantId" | "keyHash" | "holder"
>;

const { tenantId, keyHash, holder, fingerprint, resourceId, heldUntil, expiresAt } = requestKeys;
const keyOf = (lock: RequestKeyLock) => and(eq(tenantId, lock.tenantId), eq(keyHash, lock.keyHash));
const lockedBy = (lock: RequestKeyLock) => and(keyOf(lock), eq(holder, lock.holder));

/** Locks a key that is new, has expired, or was abandoned before a resource was bound to it. */
export async function takeRequestKey(db: Tx, lock: RequestKeyLock, digest: string, lockMs: number) {
  const times = { heldUntil: fromNow(lockMs), expiresAt: sql`now() + interval '24 hours'` };
  const set = { holder: lock.holder, fingerprint: digest, resourceId: null, ...times };
  const isFree = or(lte(expiresAt, NOW), and(isNull(resourceId), lte(heldUntil, NOW)));
  const { rowCount } = await db.orm
    .insert(requestKeys)
    .values({ ...lock, ...set })
    .onConflictDoUpdate({ target: [tenantId, keyHash], set, setWhere: isFree });
  return rowCount === 1;
}

export async function selectRequestKey(db: Tx, lock: RequestKeyLock) {
  const columns = { fingerprint, resourceId, isLocked: gt(heldUntil, NOW).mapWith(Boolean) };
  const [row] = await db.orm.select(columns).from(requestKeys).where(keyOf(lock));
  return row;
}

/** Binds the key to the resource that its request created. False if another request took the lock. */
export async function bindRequestKey(tx: Tx, lock: RequestKeyLock, id: string) {
  const bound = await tx.orm.update(requestKeys).set({ resourceId: id }).where(lockedBy(lock));
  return bound.rowCount === 1;
}

export async function renewRequestKey(db: Tx, lock: RequestKeyLock, lockMs: number) {
  const renewal = db.orm.update(requestKeys).set({ heldUntil: fromNow(lockMs) });
  await renewal.where(and(lockedBy(lock), gt(heldUntil, NOW)));
}

/** Releases the lock. A key that is bound to no resource is then free for any request. */
export async function releaseRequestKey(db: Tx, lock: RequestKeyLock, id: string | null) {
  const set = { heldUntil: sql`'-infinity'`, resourceId: sql`coalesce(${resourceId}, ${id})` };
  await db.orm.update(requestKeys).set(set).where(lockedBy(lock));
}

/** Deletes up to `limit` expired keys and returns how many. */
export async function deleteExpiredRequestKeys(db: Tx, limit: number): Promise<number> {
  const expired = db.orm.select({ tenantId, keyHash }).from(requestKeys).where(lte(expiresAt, NOW));
  const batch = expired.limit(limit).for("update", { skipLocked: true });
  const inBatch = inArray(sql`(${tenantId}, ${keyHash})`, batch);
  return (await db.orm.delete(requestKeys).where(inBatch)).rowCount ?? 0;
}
