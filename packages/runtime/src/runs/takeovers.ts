/**
 * A run that kills its worker takes every run beside it along, and all of them count a takeover.
 * So the oftener a run has been taken over, the fewer of its kind share a worker, until the last
 * try is made alone and only the guilty run reaches the limit.
 */
import type { ClaimOptions } from "@countersign/store";

/** A run ends when this many workers in a row have died before it got any further. */
export const MAX_TAKEOVERS = 5;

const SUSPECT = MAX_TAKEOVERS - 2;
const LAST_TRY = MAX_TAKEOVERS - 1;
const SUSPECTS_AT_ONCE = 16;

export type Share = Pick<ClaimOptions, "limit" | "takeovers">;

export const UNSUSPECTED: Share["takeovers"] = [0, SUSPECT - 1];

export const isSuspect = (takeovers: number) => takeovers >= SUSPECT;

/** Given the takeovers of the runs that a worker holds, what more it may claim: the first share that finds any. */
export function sharesOfSuspects(held: number[]): Share[] {
  const suspects = held.filter(isSuspect);
  if (suspects.some((takeovers) => takeovers >= LAST_TRY)) return [];
  const group: Share = { limit: SUSPECTS_AT_ONCE - suspects.length, takeovers: [SUSPECT, SUSPECT] };
  if (suspects.length === 0) return [{ limit: 1, takeovers: [LAST_TRY, 2 ** 31 - 1] }, group];
  return group.limit > 0 ? [group] : [];
}
