/**
 * When the requests to one model, tool or toolset may start. Times are the database's, in milliseconds. A
 * limiter's state is stored, and changed only under its lock, so that it holds across all workers.
 */
import type { PacingLimits } from "@countersign/core";

/** A permit is granted up to this long ahead, so that starts are evenly spaced however late workers wake. */
const HORIZON_MS = 250;
/** Starts are spread over a little more than a minute, since they reach the tool with some jitter. */
const MINUTE_MS = 61_000;
/** A waiter is signalled when its turn comes. It also asks again by itself, since a permit may lapse unreleased. */
const RECHECK_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** A slowdown ends after this long without a 429 or a queue. */
const SLOWDOWN_MS = 120_000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
/** Rates are requests a second. */
const FIRST_RATE = 4;
const LOWEST_RATE = 1 / 60;
const HIGHEST_RATE = 10_000;
/** What each request adds to the rate: at first enough to double it each second, and near a known limit 5% a second. */
const FAST_GROWTH = 0.7;
const SLOW_GROWTH = 0.05;
const SETTLE_MS = 1000;
const FAST_AGAIN_MS = 15_000;
/** A provider is refusing everything after this many 429s in a row, and this long without an answer. */
const REFUSING = { inARow: 2, ms: 5000 };
const PROBES = 2;

export interface LimiterState {
  limits: PacingLimits;
  /** The earliest start of the next request. */
  nextAt: number;
  slowdown?: Slowdown | undefined;
  /** The latest answers, to two different runs, newest first. */
  answers: { runId: string; at: number }[];
}

/** The rate that a model's provider seems to accept, found by additive increase and multiplicative decrease. */
interface Slowdown {
  rate: number;
  until: number;
  /** When the rate was last set by a 429, and whether that was a 429 at a paced rate. */
  reducedAt: number;
  isNearLimit: boolean;
  /** Reductions since the last answer. */
  refusals: number;
}

export const newLimiter = (limits: PacingLimits): LimiterState => ({
  limits,
  nextAt: 0,
  answers: [],
});

function slowdownOf({ slowdown }: LimiterState, now: number): Slowdown | undefined {
  return slowdown && slowdown.until > now ? slowdown : undefined;
}

const spacingOf = (limits: PacingLimits) => MINUTE_MS / (limits.requests_per_minute ?? Infinity);

/** The next start follows the last one by the new spacing. */
export function withLimits(state: LimiterState, limits: PacingLimits): LimiterState {
  return { ...state, limits, nextAt: state.nextAt + spacingOf(limits) - spacingOf(state.limits) };
}

function intervalOf(state: LimiterState, now: number): number {
  return Math.max(spacingOf(state.limits), 1000 / (slowdownOf(state, now)?.rate ?? Infinity));
}

export interface Position {
  /** The permits that are granted. */
  inFlight: number;
  /** The waiters that come first. */
  ahead: number;
}

/** A waiter that does not come for its turn holds up the rest for only one interval. */
export function isTurn(state: LimiterState, { inFlight, ahead }: Position, now: number): boolean {
  const hasRoom = inFlight + ahead < (state.limits.concurrency ?? Infinity);
  return hasRoom && state.nextAt + ahead * intervalOf(state, now) <= now + HORIZON_MS;
}

/** When a waiter has reason to ask: at its turn, or sooner to be told that waiting is hopeless. */
export function neededAt(state: LimiterState, ahead: number, now: number): number {
  return isHopeless(state, ahead, now) ? now : dueByRate(state, ahead, now);
}

function dueByRate(state: LimiterState, ahead: number, now: number): number {
  return Math.max(
    now,
    Math.max(now, state.nextAt) + ahead * intervalOf(state, now) - HORIZON_MS / 2,
  );
}

/** When a waiter should ask again. `jitter` is from 0 to 1. */
export function askAgainAt(
  state: LimiterState,
  { inFlight, ahead }: Position,
  now: number,
  jitter: number,
): number {
  const { concurrency = Infinity } = state.limits;
  const byRoom =
    inFlight + ahead < concurrency ? now : now + RECHECK_MS * (1 + ahead / concurrency / 2);
  const dueAt = Math.max(dueByRate(state, ahead, now), byRoom);
  // The far end of a long queue asks more rarely, so that asking costs the same however long it is.
  return Math.min(dueAt, now + LONGEST_WAIT_MS + 10 * ahead) + (jitter * HORIZON_MS) / 4;
}

/** How many waiters may have reason to ask within the next second. */
export function roomOf(state: LimiterState, inFlight: number, now: number): number {
  if (isRefusing(state, now)) return Infinity;
  const leftMs = now + RECHECK_MS - Math.max(now, state.nextAt);
  const byRate = leftMs < 0 ? 0 : 1 + Math.floor(leftMs / intervalOf(state, now));
  return Math.max(0, Math.min(byRate, (state.limits.concurrency ?? Infinity) - inFlight));
}

export function withStart(state: LimiterState, startAt: number, hasQueue: boolean): LimiterState {
  const nextAt = startAt + intervalOf(state, startAt);
  const slowdown = slowdownOf(state, startAt);
  if (!slowdown) return { ...state, nextAt, slowdown };
  const { rate, refusals, isNearLimit, reducedAt } = slowdown;
  const isSlow = isNearLimit && startAt - reducedAt < FAST_AGAIN_MS;
  const growth = Math.min(1, rate) * (isSlow || rate < 1 ? SLOW_GROWTH : FAST_GROWTH);
  return {
    ...state,
    nextAt,
    slowdown: {
      ...slowdown,
      rate: refusals > 0 ? rate : Math.min(HIGHEST_RATE, rate + growth),
      until: hasQueue ? startAt + SLOWDOWN_MS : slowdown.until,
    },
  };
}

export function withAnswer(state: LimiterState, runId: string, at: number): LimiterState {
  const others = state.answers.filter((answer) => answer.runId !== runId);
  const answers = [{ runId, at }, ...others].sort((a, b) => b.at - a.at).slice(0, 2);
  const isNew = state.slowdown && at > state.slowdown.reducedAt;
  return {
    ...state,
    answers,
    slowdown: isNew ? state.slowdown && { ...state.slowdown, refusals: 0 } : state.slowdown,
  };
}

/** For a 429. `grantedAt` is missing if the request had no permit. */
export function withRefusal(
  state: LimiterState,
  { grantedAt = 0, retryAfterMs = 0 }: { grantedAt?: number; retryAfterMs?: number },
  now: number,
): LimiterState {
  const before = slowdownOf(state, now);
  // A long wait may be meant for one large request, so all runs share it only as more of theirs are refused.
  const pauseMs = Math.min(
    retryAfterMs,
    FIRST_PAUSE_MS * 4 ** (before?.refusals ?? 0),
    LONGEST_PAUSE_MS,
  );
  const nextAt = Math.max(state.nextAt, now + pauseMs);
  const until = nextAt + SLOWDOWN_MS;
  if (!before) {
    const slowdown = { rate: FIRST_RATE, until, reducedAt: now, isNearLimit: false, refusals: 0 };
    return { ...state, nextAt, slowdown };
  }
  // A provider that counts by the second goes on refusing for that long, whatever the rate is by then.
  if (grantedAt <= before.reducedAt + SETTLE_MS)
    return { ...state, nextAt, slowdown: { ...before, until } };
  // A provider that answers nothing is not asking for a lower rate, and should be found again soon.
  const lowest = before.refusals > 0 ? Math.min(FIRST_RATE / 2, before.rate) : LOWEST_RATE;
  const rate = Math.max(lowest, before.rate * (before.isNearLimit ? 0.7 : 0.5));
  const slowdown = {
    rate,
    until,
    reducedAt: now,
    isNearLimit: true,
    refusals: before.refusals + 1,
  };
  return { ...state, nextAt, slowdown };
}

/** Whether a waiter would wait long, only to get a 429 too. The first few stay, to find out when the provider is back. */
export function isHopeless(state: LimiterState, ahead: number, now: number): boolean {
  return ahead >= PROBES && isRefusing(state, now);
}

function isRefusing(state: LimiterState, now: number): boolean {
  const silentMs = now - (state.answers[0]?.at ?? 0);
  return (slowdownOf(state, now)?.refusals ?? 0) >= REFUSING.inARow && silentMs > REFUSING.ms;
}

export function othersAnsweredAt({ answers }: LimiterState, runId: string): number | undefined {
  return answers.find((answer) => answer.runId !== runId)?.at;
}
