/** Looking for one value in sources. The same code examines loaded and archived ones, in any order. */
import { type Json, SEEN_IN, type SeenIn } from "@countersign/core";
import type { Evidence } from "./questions.ts";
import type { Source } from "./sources.ts";
import { type Budget, hasText, hasToken } from "./tokens.ts";

/** Past this much scanning in one step a value counts as seen nowhere, which is the weakest label. */
const MAX_SCANNED_CHARS = 100_000_000;
/** The place of every message: before all calls. */
export const BEFORE_CALLS = -1;
/** A value shorter than this is an echo only of a whole token. */
export const SHORTEST_ECHO_CHARS = 4;
/** What looking at one more text costs, in characters scanned. */
const SOURCE_COST = 16;

/** Untrusted text has a budget of its own, so that no amount of it can hide what the user said. */
export type ScanBudgets = Record<"untrusted" | "others", Budget>;

export const newScanBudgets = (): ScanBudgets => ({
  untrusted: { chars: MAX_SCANNED_CHARS },
  others: { chars: MAX_SCANNED_CHARS },
});

const rank = (label: SeenIn) => SEEN_IN.indexOf(label);
export const weaker = (a: SeenIn, b: SeenIn) => (rank(a) > rank(b) ? a : b);
const stronger = (a: SeenIn, b: SeenIn) => (rank(a) < rank(b) ? a : b);

export const noEvidence = (): Evidence => ({
  label: "model",
  trustedAt: Infinity,
  storedAt: Infinity,
});

export function mergeEvidence(a: Evidence, b: Evidence): Evidence {
  return {
    label: stronger(a.label, b.label),
    trustedAt: Math.min(a.trustedAt, b.trustedAt),
    storedAt: Math.min(a.storedAt, b.storedAt),
  };
}

/** A trusted read is no evidence for a value that the model had written to that system earlier. */
export function labelOf({ label, trustedAt, storedAt }: Evidence): SeenIn {
  return trustedAt < Infinity && trustedAt <= storedAt ? stronger(label, "trusted") : label;
}

/** Whether a source at this place could still change the evidence. `stores` stands for a call's arguments. */
export function mayImprove(evidence: Evidence, kind: SeenIn | "stores", place: number): boolean {
  const { label, trustedAt, storedAt } = evidence;
  if (kind !== "stores" && rank(kind) >= rank(label)) return false;
  if (kind === "stores")
    return rank(label) > rank("trusted") && place < Math.min(storedAt, trustedAt);
  return kind !== "trusted" || (place < trustedAt && place <= storedAt);
}

/** Adds what a source shows to `evidence`. Once the budget is spent, whatever comes later counts as stored. */
export function examine(
  evidence: Evidence,
  source: Source,
  place: number,
  spellings: string[],
  budget: Budget,
): void {
  budget.chars -= SOURCE_COST;
  if (budget.chars >= 0 && mayImprove(evidence, source.stores ? "stores" : source.label, place)) {
    if (source.stores) {
      if (isEcho(source, spellings, budget)) evidence.storedAt = place;
    } else if (isSeen(source, spellings, budget)) {
      const isTrustedResult = source.label === "trusted" && source.asked !== undefined;
      if (isTrustedResult) evidence.trustedAt = place;
      else evidence.label = source.label;
    }
  }
  if (budget.chars < 0) evidence.storedAt = Math.min(evidence.storedAt, place);
}

function isSeen(source: Source, spellings: string[], budget: Budget): boolean {
  const isInText = spellings.some((text) => hasToken(source.text, text, budget));
  return isInText && !isEcho(source, spellings, budget) && budget.chars >= 0;
}

/** 25 is also written 25.0 and 25.00. */
export function spellingsOf(value: Json): string[] {
  if (typeof value !== "number") return [String(value)];
  return [
    String(value),
    ...[value.toFixed(1), value.toFixed(2)].filter((text) => Number(text) === value),
  ];
}

/** Looser than a token match, since a tool may change the case of what it repeats, or cut it out of a longer text. */
function isEcho({ asked }: Source, spellings: string[], budget: Budget): boolean {
  if (asked === undefined) return false;
  return spellings.some((text) => {
    const lower = text.toLowerCase();
    return lower.length < SHORTEST_ECHO_CHARS
      ? hasToken(asked, lower, budget)
      : hasText(asked, lower, budget);
  });
}
