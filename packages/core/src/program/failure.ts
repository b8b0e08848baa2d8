/** The way out of each kind of failure to get a reply from the model. */
import type { ModelFailure } from "../ports/model.ts";
import type { Draft } from "../run/draft.ts";
import { addUsage, timeLeftMs } from "../run/limits.ts";
import { modelOf, modelsOf, windowOf } from "../thread/window.ts";
import { countErrors, stopLoop } from "./loop.ts";
import { currentView, promptOf, promptTokens } from "./prompt.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;
/** Overflow errors between two replies. */
const MAX_OVERFLOWS = 8;

export function recordFailure(draft: Draft, failure: ModelFailure, durationMs: number): void {
  const { cause, message } = failure;
  emitFailure(draft, failure, { duration_ms: durationMs });
  if (cause === "unavailable" && retryLater(draft, failure)) return;
  draft.progress.retry = undefined;
  switch (cause) {
    case "unavailable":
      fallBack(draft, message);
      return;
    case "overflow":
      if (!narrowWindow(draft, MAX_OVERFLOWS)) stopLoop(draft, "context_overflow", message);
      return;
    case "bad_call":
      draft.run.usage = addUsage(draft.run.usage, { steps: 1 });
      draft.progress.truncated = undefined;
      draft.notice(
        `invalid_arguments: ${message} Use a listed tool, with arguments that match its schema.`,
      );
      countErrors(draft, ["schema"]);
      return;
    case "rejected":
      stopLoop(draft, "model_rejected", message);
      return;
    case "out_of_time":
      // The run meets its time limit when it next tries to spend.
      return;
  }
}

/** Whether to ask for the summary again: after a pause, or with less to read. */
export function recordSummaryFailure(draft: Draft, failure: ModelFailure): boolean {
  emitFailure(draft, failure, { purpose: "summary" });
  if (failure.cause === "unavailable") return retryLater(draft, failure);
  return failure.cause === "overflow" && narrowWindow(draft, MAX_OVERFLOWS / 2);
}

function emitFailure(draft: Draft, { cause, message }: ModelFailure, facts: object): void {
  draft.emit("model.failed", { model: modelOf(draft).name, cause, ...facts }, { message });
}

function backoffMs({ run }: Draft, attempts: number): number {
  // The chain's head differs from run to run, which spreads their retries without a random source.
  const jitter = 0.75 + Number.parseInt(run.head.slice(0, 2), 16) / 512;
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1)) * jitter;
}

/** False once the model's retries, or the run's time, are used up. */
function retryLater(draft: Draft, { retryAfterMs }: ModelFailure): boolean {
  const { progress, ctx } = draft;
  const attempts = (progress.retry?.attempts ?? 0) + 1;
  const delayMs = retryAfterMs ?? backoffMs(draft, attempts);
  if (attempts > modelOf(draft).retries || delayMs >= timeLeftMs(draft)) return false;
  progress.retry = { attempts, dueAt: ctx.now + Math.ceil(delayMs) };
  return true;
}

function fallBack(draft: Draft, message: string): void {
  const { progress } = draft;
  const fallback = modelsOf(draft)[progress.model + 1];
  if (fallback) {
    progress.model++;
    progress.window = undefined;
    draft.emit("model.fell_back", { model: fallback.name });
  } else {
    stopLoop(draft, "model_unavailable", message);
  }
}

/** The provider has shown that its window is smaller than was thought. False after `most` tries. */
function narrowWindow(draft: Draft, most: number): boolean {
  const overflows = (draft.progress.window?.overflows ?? 0) + 1;
  if (overflows > most) return false;
  const refusedTokens = promptTokens(promptOf(draft, currentView(draft)));
  const tokens = Math.floor(
    Math.min(windowOf(draft), refusedTokens) * (overflows === 1 ? 0.75 : 0.5),
  );
  draft.progress.window = { tokens, overflows, refused: true };
  return true;
}
