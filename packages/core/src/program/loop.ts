/** The free loop between two replies: error caps and repeats. */
import type { StopCode } from "../api/resources.ts";
import type { Call, ErrorClass } from "../call/call.ts";
import { shownArguments } from "../call/offer.ts";
import type { Draft } from "../run/draft.ts";
import { remember, stepFingerprint, timesRepeated } from "../run/repeats.ts";

/** Ends the loop without an answer. The program decides what that means for the run. */
export function stopLoop({ progress }: Draft, code: StopCode, message: string): void {
  progress.loopEnd ??= { error: { code, message } };
}

/** Once every call of a reply has its result. */
export function closeTurn(draft: Draft, calls: Call[]): void {
  for (const call of calls) {
    const { edited, status, shownId, tool } = call;
    if (!edited || status === "rejected" || status === "expired") continue;
    draft.quote("edited call", `${shownId}: ${shownArguments(draft, call)}`);
    draft.notice(
      `A person edited the arguments of your call of ${tool}. The document "edited call" has its id and the new arguments. Its result is for these. Do not propose the original again.`,
    );
  }
  countErrors(
    draft,
    calls.flatMap(({ outcome }) => outcome?.error?.class ?? []),
  );
  watchRepeats(draft, calls);
}

/** Counts a step against the caps of the classes in which it failed, and clears the others. */
export function countErrors(draft: Draft, classes: ErrorClass[]): void {
  const { progress } = draft;
  const before = progress.errors;
  // A model calls tools between two failed answers, and that must not wipe the count.
  progress.errors = before.verification ? { verification: before.verification } : {};
  for (const name of new Set(classes)) {
    const count = (before[name] ?? 0) + 1;
    progress.errors[name] = count;
    if (count < progress.limits.errors[name]) continue;
    if (progress.truncated)
      stopLoop(
        draft,
        "model_truncated",
        "The model's replies keep being cut off at its output limit.",
      );
    else
      stopLoop(draft, `${name}_error_limit`, `${count} steps in a row failed with ${name} errors.`);
  }
}

function watchRepeats(draft: Draft, calls: Call[]): void {
  const { progress, ctx } = draft;
  const step = stepFingerprint(calls);
  // A poll that brings news breaks a cycle like any other step. One that brings none is passed over.
  const polls = calls.every(({ tool }) => ctx.pinned.tools.get(tool)?.polling);
  if (progress.loopEnd || (polls && progress.recent.includes(step))) return;
  const { repeats } = progress.limits;
  const before = timesRepeated(progress.recent);
  progress.recent = remember(progress.recent, step, repeats);
  const times = timesRepeated(progress.recent);
  if (times >= repeats) {
    stopLoop(
      draft,
      "loop_detected",
      `The same calls gave the same results ${times} times in a row.`,
    );
  } else if (times === repeats - 1 && times > before) {
    draft.notice(
      `You are repeating yourself: the same calls have given the same results ${times} times in a row. Do something else or give your answer; one more repeat ends the run.`,
    );
  }
}
