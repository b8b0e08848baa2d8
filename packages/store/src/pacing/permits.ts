/** The rows of permits and of their waiters. A limiter's are added and deleted only under its lock. */
import { neededAt, roomOf } from "@countersign/engine";
import { and, eq, lte, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { anyOf, NOW } from "../query.ts";
import { lockNames } from "../runs/operations.ts";
import { insertSignals } from "../runs/signals.ts";
import { permits } from "../schema/pacing.ts";
import { type LockedLimiter, lockLimiters } from "./limiters.ts";

/** A waiter keeps its place for this long after it was due to ask again. */
export const GRACE_MS = 5000;
/** A waiter that will ask this soon after its turn is not signalled. */
const SOON_MS = 100;
const MAX_SIGNALLED = 200;

const ofHolder = (tenantId: string, holder: string) =>
  and(eq(permits.tenantId, tenantId), eq(permits.holder, holder));

/** Makes a granted permit last `ms` from now, or with null until it is released. */
export async function setPermitExpiry(
  { orm }: Tx,
  tenantId: string,
  holder: string,
  ms: number | null,
) {
  const expiresAt =
    ms === null ? sql`'infinity'` : sql`clock_timestamp() + ${ms} * interval '1 millisecond'`;
  await orm
    .update(permits)
    .set({ expiresAt })
    .where(and(ofHolder(tenantId, holder), eq(permits.granted, true)));
}

/** Deletes a holder's permits, or its places in queues. Returns the runs that it signalled. */
export async function releasePermit(tx: Tx, tenantId: string, holder: string): Promise<string[]> {
  const held = await tx.orm
    .select({ name: permits.limiter })
    .from(permits)
    .where(ofHolder(tenantId, holder));
  const names = held.map(({ name }) => name);
  if (names.length === 0) return [];
  await lockNames(tx, tenantId, names);
  await tx.orm.delete(permits).where(ofHolder(tenantId, holder));
  const { now, locked } = await lockLimiters(tx, tenantId, names);
  return signalNext(tx, tenantId, locked, now);
}

/** Signals the waiters whose turn comes sooner than they were told. Returns their runs. */
export async function signalNext(
  tx: Tx,
  tenantId: string,
  locked: LockedLimiter[],
  now: number,
): Promise<string[]> {
  const runIds = new Set<string>();
  for (const { name, state, inFlight, waiting } of locked) {
    const room = state ? Math.min(roomOf(state, inFlight, now), waiting, MAX_SIGNALLED) : 0;
    if (!state || room === 0) continue;
    const isWaiter = and(
      eq(permits.tenantId, tenantId),
      eq(permits.limiter, name),
      eq(permits.granted, false),
    );
    const { holder, runId, expiresAt } = permits;
    const next = await tx.orm
      .select({ holder, runId, expiresAt })
      .from(permits)
      .where(isWaiter)
      .orderBy(permits.place)
      .limit(room);
    const late = next.filter(
      (waiter, ahead) =>
        waiter.expiresAt.getTime() - GRACE_MS > neededAt(state, ahead, now) + SOON_MS,
    );
    if (late.length === 0) continue;
    const holders = late.map((waiter) => waiter.holder);
    await tx.orm
      .update(permits)
      .set({ expiresAt: new Date(now + GRACE_MS) })
      .where(and(isWaiter, anyOf(holder, holders)));
    for (const waiter of late) runIds.add(waiter.runId);
  }
  await insertSignals(tx, tenantId, [...runIds], { type: "recheck" });
  return [...runIds];
}

/** Makes the waiters at these limiters ask again. It takes no limiter's lock, since it changes no permit. */
export async function signalWaiters(tx: Tx, tenantId: string, names: string[]): Promise<void> {
  const waiters = await tx.orm
    .selectDistinct({ runId: permits.runId })
    .from(permits)
    .where(
      and(
        eq(permits.tenantId, tenantId),
        anyOf(permits.limiter, names),
        eq(permits.granted, false),
      ),
    );
  await insertSignals(
    tx,
    tenantId,
    waiters.map(({ runId }) => runId),
    { type: "recheck" },
  );
}

/** Across tenants. Every reader leaves out lapsed rows itself. */
export async function deleteExpiredPermits({ orm }: Tx): Promise<void> {
  await orm.delete(permits).where(lte(permits.expiresAt, NOW));
}
