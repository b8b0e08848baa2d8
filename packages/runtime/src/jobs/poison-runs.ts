/**
 * A poison run kills its worker, and every other run on that worker counts a takeover too. So the more
 * often a run has been taken over, the fewer such runs share a worker, until its last try is made
 * alone and only the poison run reaches the limit.
 */
import { MAX_TAKEOVERS } from "@countersign/engine";
import type { DueOptions } from "@countersign/store";

/** From this many takeovers on, a run may be poison. */
const CANDIDATE = MAX_TAKEOVERS - 2;
const LAST_TRY = MAX_TAKEOVERS - 1;
const CANDIDATES_AT_ONCE = 16;

/** How many runs to lease, and with how many takeovers. */
export type Allowance = Pick<DueOptions, "limit" | "takeovers">;

export const ORDINARY_TAKEOVERS: Allowance["takeovers"] = [0, CANDIDATE - 1];

export const isPoisonCandidate = (takeovers: number) => takeovers >= CANDIDATE;

/** Given the takeovers of a worker's runs, which candidates it may add: it uses the first allowance that finds any. */
export function candidateAllowances(leased: number[]): Allowance[] {
  const candidates = leased.filter(isPoisonCandidate);
  if (candidates.some((takeovers) => takeovers >= LAST_TRY)) return [];
  const group: Allowance = {
    limit: CANDIDATES_AT_ONCE - candidates.length,
    takeovers: [CANDIDATE, CANDIDATE],
  };
  if (candidates.length === 0) return [{ limit: 1, takeovers: [LAST_TRY, 2 ** 31 - 1] }, group];
  return group.limit > 0 ? [group] : [];
}

/** Whether a worker whose runs have these takeovers may add a candidate with `takeovers`. */
export function isAllowed(takeovers: number, leased: number[]): boolean {
  return candidateAllowances(leased).some(
    ({ takeovers: [least, most] }) => least <= takeovers && takeovers <= most,
  );
}
