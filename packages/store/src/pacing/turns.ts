/** Gives a tenant's requests their turns at its limiters, first come first served. */
import type { Limiter } from "@countersign/core";
import {
  askAgainAt,
  isHopeless,
  isTurn,
  type LimiterState,
  newLimiter,
  othersAnsweredAt,
  withAnswer,
  withLimits,
  withRefusal,
  withStart,
} from "@countersign/engine";
import { and, eq, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { anyOf } from "../query.ts";
import { permits } from "../schema/pacing.ts";
import { type LockedLimiter, lockLimiters, putLimiters } from "./limiters.ts";
import { GRACE_MS, signalNext } from "./permits.ts";

/** Asks all of `limiters` for a permit. The first that has no room gives the request a place in its queue. */
export interface TurnRequest {
  runId: string;
  limiters: Limiter[];
  /** Names the place in the queue. */
  waiter: string;
  /** Names the permit, which lapses after `holdMs` unless its expiry is moved. */
  holder: string;
  holdMs: number;
}

export type Turn =
  /** The request may start after `delayMs`. It has been in a queue for `waitedMs`. */
  | { type: "granted"; delayMs: number; grantedAt: number; waitedMs: number }
  | { type: "wait"; waitMs: number; limiter: string }
  /** The provider is answering every request with 429. */
  | { type: "refused"; pausedMs: number; othersAnsweredMsAgo?: number };

/** How a request to a model ended. */
export interface ModelReport {
  runId: string;
  limiter: Limiter;
  /** Set if it had a permit. */
  permit?: { holder: string; grantedAt: number };
  /** The latest answer that this worker has had from the model. */
  answer?: { runId: string; msAgo: number };
  refusal?: { retryAfterMs?: number };
}

/** `left` counts the waiters that have left its queue in this transaction. */
type Held = LockedLimiter & { state: LimiterState; left: number };
type Place = { holder: string; limiter: string; granted: boolean; ahead: number; waitedMs: number };
type NewPermit = Omit<typeof permits.$inferInsert, "tenantId">;

/** Applies the reports and then the requests. For each report it gives how long ago the model answered another run. */
export async function takeTurns(
  tx: Tx,
  tenantId: string,
  requests: TurnRequest[],
  reports: ModelReport[],
) {
  const asked = requests.flatMap(({ limiters }) => limiters);
  const given = [...reports.map(({ limiter }) => limiter), ...asked];
  const { now, locked } = await lockLimiters(
    tx,
    tenantId,
    given.map(({ name }) => name),
  );
  const held = new Map(
    locked.map((each): [string, Held] => {
      const limitsIn = (list: Limiter[]) => list.findLast(({ name }) => name === each.name)?.limits;
      // A report has the limits from when its request began, which may have changed since.
      const known = each.state ?? newLimiter(limitsIn(given) ?? {});
      return [
        each.name,
        { ...each, state: withLimits(known, limitsIn(asked) ?? known.limits), left: 0 },
      ];
    }),
  );
  const heldOf = ({ name }: Limiter) => held.get(name) as Held;
  const released = reports.flatMap(({ permit }) => permit?.holder ?? []);
  const places = await selectPlaces(tx, tenantId, [
    ...released,
    ...requests.map(({ waiter }) => waiter),
  ]);
  // A request that asks again has not used the permit that it was given before.
  const dropped = places.filter(({ granted }) => granted);
  for (const { limiter } of dropped) {
    const own = held.get(limiter);
    if (own) own.inFlight--;
  }

  const answeredMsAgo = reports.map((report) => applyReport(heldOf(report.limiter), report, now));
  const batch: Batch = { now, places, dropped, rows: [] };
  const aheadOf = ({ waiter }: TurnRequest) =>
    places.find(({ holder }) => holder === waiter)?.ahead ?? Number.MAX_SAFE_INTEGER;
  const turns = new Map<TurnRequest, Turn>();
  for (const request of requests.toSorted((a, b) => aheadOf(a) - aheadOf(b))) {
    turns.set(request, takeTurn(request, request.limiters.map(heldOf), batch));
  }

  await savePermits(tx, tenantId, batch);
  await putLimiters(tx, tenantId, [...held.values()]);
  const signalled = await signalNext(tx, tenantId, [...held.values()], now);
  return { turns, answeredMsAgo, signalled };
}

function applyReport(limiter: Held, { runId, permit, answer, refusal }: ModelReport, now: number) {
  if (answer) limiter.state = withAnswer(limiter.state, answer.runId, now - answer.msAgo);
  if (refusal)
    limiter.state = withRefusal(limiter.state, { ...refusal, grantedAt: permit?.grantedAt }, now);
  return answeredMsAgoOf(limiter, runId, now);
}

function answeredMsAgoOf({ state }: Held, runId: string, now: number): number | undefined {
  const at = othersAnsweredAt(state, runId);
  return at === undefined ? undefined : now - at;
}

/** What the requests of one transaction share. */
interface Batch {
  now: number;
  places: Place[];
  dropped: Place[];
  rows: NewPermit[];
}

function takeTurn(request: TurnRequest, limiters: Held[], batch: Batch): Turn {
  const { runId, waiter, holder, holdMs } = request;
  const { now, places, dropped, rows } = batch;
  const placeAt = ({ name }: Held) =>
    places.find((place) => place.holder === waiter && place.limiter === name);
  const positionAt = (limiter: Held) => {
    const place = placeAt(limiter);
    const ahead = place ? Math.max(0, place.ahead - limiter.left) : limiter.waiting;
    return { inFlight: limiter.inFlight, ahead };
  };
  const leaveQueue = (limiter: Held) => {
    const place = placeAt(limiter);
    if (!place || place.granted) return;
    dropped.push(place);
    limiter.waiting--;
    limiter.left++;
  };

  const full = limiters.find((limiter) => !isTurn(limiter.state, positionAt(limiter), now));
  if (!full) {
    const startAt = Math.max(now, ...limiters.map(({ state }) => state.nextAt));
    const waitedMs = Math.max(0, ...limiters.map((limiter) => placeAt(limiter)?.waitedMs ?? 0));
    for (const limiter of limiters) {
      leaveQueue(limiter);
      limiter.state = withStart(limiter.state, startAt, limiter.waiting > 0);
      if (limiter.state.limits.concurrency === undefined) continue;
      limiter.inFlight++;
      rows.push({
        holder,
        limiter: limiter.name,
        runId,
        granted: true,
        expiresAt: new Date(startAt + holdMs),
      });
    }
    return { type: "granted", delayMs: startAt - now, grantedAt: now, waitedMs };
  }

  const dueAt = askAgainAt(full.state, positionAt(full), now, Math.random());
  const pausedMs = Math.max(0, full.state.nextAt - now);
  if (isHopeless(full.state, positionAt(full).ahead, now)) {
    leaveQueue(full);
    return { type: "refused", pausedMs, othersAnsweredMsAgo: answeredMsAgoOf(full, runId, now) };
  }
  // The request keeps its place at the limiters that had room too, or it could never be first at all of them.
  for (const limiter of limiters.slice(0, limiters.indexOf(full) + 1)) {
    if (placeAt(limiter)?.granted !== false) limiter.waiting++;
    rows.push({
      holder: waiter,
      limiter: limiter.name,
      runId,
      granted: false,
      expiresAt: new Date(dueAt + GRACE_MS),
    });
  }
  return { type: "wait", waitMs: dueAt - now, limiter: full.name };
}

// Raw SQL, so that it can be prepared.
const PLACES = `
  select holder, limiter, granted, (extract(epoch from now() - created_at) * 1000)::float8 as "waitedMs",
    case when granted then 0 else (
      select count(*) from permits a where a.tenant_id = $1 and a.limiter = p.limiter and not a.granted and a.place < p.place
    ) end as ahead
  from permits p where tenant_id = $1 and holder = any ($2)`;

function selectPlaces(tx: Tx, tenantId: string, holders: string[]): Promise<Place[]> {
  return tx.prepared("permit_places", PLACES, [tenantId, holders]);
}

async function savePermits({ orm }: Tx, tenantId: string, { dropped, rows }: Batch): Promise<void> {
  const holders = dropped.map(({ holder }) => holder);
  if (holders.length > 0)
    await orm
      .delete(permits)
      .where(and(eq(permits.tenantId, tenantId), anyOf(permits.holder, holders)));
  if (rows.length === 0) return;
  await orm
    .insert(permits)
    .values(rows.map((row) => ({ tenantId, ...row })))
    .onConflictDoUpdate({
      target: [permits.tenantId, permits.holder, permits.limiter],
      set: { expiresAt: sql`excluded.expires_at` },
    });
}
