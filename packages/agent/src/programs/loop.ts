/** What the model loop checks between two replies: error limits and repeats. */
import type { ErrorClass, StopCode } from "@countersign/core";
import { type Call, outcomeOf, statusOf } from "@countersign/gate";
import { shownArguments } from "../calls/available-tools.ts";
import type { ChangeBuilder } from "../run/builder.ts";
import { remember, stepFingerprint, timesRepeated } from "../run/repeats.ts";

const KEEPS_BEING_CUT = "The model's replies keep being cut off at its output limit.";

/** Ends the loop without an answer. The program decides what that means for the run. */
export function stopLoop({ progress }: ChangeBuilder, code: StopCode, message: string): void {
  progress.loopEnd ??= { error: { code, message } };
}

/** Runs once every call of a reply has its result. */
export function closeTurn(builder: ChangeBuilder, calls: Call[]): void {
  for (const call of calls) {
    const { edited, shownId, tool } = call.request;
    const status = statusOf(call);
    if (!edited || status === "rejected" || status === "expired") continue;
    builder.quote("edited call", `${shownId}: ${shownArguments(builder, call.request)}`);
    builder.notice(
      `A person edited the arguments of your call of ${tool}. The document "edited call" has its id and the new arguments. Its result is for these. Do not propose the original again.`,
    );
  }
  const errorClasses = calls.flatMap((call) => outcomeOf(call)?.error?.class ?? []);
  countErrors(builder, errorClasses);
  watchRepeats(builder, calls);
}

/** Counts a step against the caps of the classes in which it failed, and clears the others. */
export function countErrors(builder: ChangeBuilder, classes: ErrorClass[]): void {
  const { progress } = builder;
  const before = progress.errors;
  // A model calls tools between two failed answers, and that must not wipe the count.
  progress.errors = before.verification ? { verification: before.verification } : {};
  for (const name of new Set(classes)) {
    const count = (before[name] ?? 0) + 1;
    progress.errors[name] = count;
    if (count < progress.limits.errors[name]) continue;
    const message = `${count} steps in a row failed with ${name} errors.`;
    if (progress.truncated) stopLoop(builder, "model_truncated", KEEPS_BEING_CUT);
    else stopLoop(builder, `${name}_error_limit`, message);
  }
}

function watchRepeats(builder: ChangeBuilder, calls: Call[]): void {
  const { progress, ctx } = builder;
  const step = stepFingerprint(calls);
  // A poll with a new result breaks a cycle like any other step. One with a known result is not counted.
  const polls = calls.every(({ request }) => ctx.pinned.tools.get(request.tool)?.polling);
  if (progress.loopEnd || (polls && progress.recent.includes(step))) return;
  const { repeats } = progress.limits;
  const before = timesRepeated(progress.recent);
  progress.recent = remember(progress.recent, step, repeats);
  const times = timesRepeated(progress.recent);
  if (times >= repeats) {
    const message = `The same calls gave the same results ${times} times in a row.`;
    stopLoop(builder, "loop_detected", message);
  } else if (times === repeats - 1 && times > before) {
    builder.notice(
      `You are repeating yourself: the same calls have given the same results ${times} times in a row. Do something else or give your answer; one more repeat ends the run.`,
    );
  }
}
