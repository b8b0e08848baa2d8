import { canonicalJson, sha256 } from "@countersign/core";
import { type Call, outcomeOf } from "@countersign/gate";
import { LARGE_RESULT_CHARS, textOfOutcome } from "../thread/preview.ts";

/** Longer cycles are left to the step limit. */
const LONGEST_CYCLE = 8;

/** Equal for steps that made the same calls and got the same results. */
export function stepFingerprint(calls: Call[]): string {
  const parts = calls.map((call) => {
    const { tool, arguments: args, proposed } = call.request;
    const outcome = outcomeOf(call) ?? {};
    const text = textOfOutcome(outcome);
    // A preview has the digest of its whole text, so the same result is recognised in either form.
    const result =
      outcome.whole?.digest ?? (text.length > LARGE_RESULT_CHARS ? sha256(text) : text);
    return `${tool}\n${canonicalJson(args ?? proposed)}\n${result}`;
  });
  return sha256(parts.sort().join("\0")).slice(0, 12);
}

/** Keeps as many steps as it takes to see the longest cycle `repeats` times. */
export function remember(recent: string[], step: string, repeats: number): string[] {
  const steps = [...recent, step];
  // A step that is new within a cycle's reach can only be part of a cycle's first round.
  const isNew = !recent.slice(-LONGEST_CYCLE).includes(step);
  return steps.slice(isNew ? -LONGEST_CYCLE : -LONGEST_CYCLE * repeats);
}

/** How often the latest step, or cycle of steps, has occurred in a row. */
export function timesRepeated(recent: string[]): number {
  let most = 1;
  for (let length = 1; length <= LONGEST_CYCLE; length++) {
    let at = recent.length - 1;
    while (at >= length && recent[at] === recent[at - length]) at--;
    most = Math.max(most, Math.floor((recent.length - 1 - at) / length) + 1);
  }
  return most;
}
