/** When and whom a run asks again after its model was unavailable: `retries`, then `fallback`, then `retry_for`. */
import { durationMs, type ModelFailure } from "@countersign/core";
import type { ChangeBuilder } from "../run/builder.ts";
import { timeLeftMs } from "../run/limits.ts";
import { modelOf, modelsOf } from "../thread/window.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;
/** The pause between two rounds of `retry_for` grows with the outage, up to this. */
const LONGEST_ROUND_MS = 10_000;
/** A model counts as answering if it has done so this recently, or since the run's last failure. */
const ANSWERING_MS = 5000;

/** False if the run has nothing left to try. */
export function retryOrFallBack(builder: ChangeBuilder, failure: ModelFailure): boolean {
  if (retryLater(builder, failure)) return true;
  const { progress } = builder;
  progress.retry = undefined;
  const hasFallback = progress.model + 1 < modelsOf(builder).length;
  if (!hasFallback && !keepAsking(builder, failure)) return false;
  switchTo(builder, hasFallback ? progress.model + 1 : 0);
  return true;
}

/** False once the model's retries, or the run's time, are used up. */
export function retryLater(builder: ChangeBuilder, failure: ModelFailure): boolean {
  const { progress, ctx } = builder;
  const { attempts: before = 0, failedAt = ctx.now } = progress.retry ?? {};
  const recentMs = Math.max(ANSWERING_MS, ctx.now - failedAt);
  // A model that answers other runs is only busy, so its 429 uses up nothing.
  const isBusy = (failure.othersAnsweredMsAgo ?? Infinity) <= recentMs;
  const attempts = isBusy ? before : before + 1;
  if (!isBusy && (progress.retryUntil || attempts > modelOf(builder).retries)) return false;
  const backoffMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** Math.max(0, attempts - 1));
  if (!pause(builder, attempts, failure.retryAfterMs ?? backoffMs * jitterOf(builder)))
    return false;
  progress.retryUntil = undefined;
  return true;
}

/** Pauses before another round, in which each model is asked once. False once `retry_for` is over. */
function keepAsking(builder: ChangeBuilder, { retryAfterMs = 0 }: ModelFailure): boolean {
  const { progress, ctx } = builder;
  const forMs = durationMs(modelsOf(builder)[0]?.retry_for ?? "0s");
  progress.retryUntil ??= ctx.now + forMs;
  const leftMs = progress.retryUntil - ctx.now;
  if (leftMs <= 0 || retryAfterMs > leftMs) return false;
  const backoffMs = Math.min(LONGEST_ROUND_MS, 2 * FIRST_RETRY_MS + (forMs - leftMs) / 2);
  return pause(builder, 0, Math.max(retryAfterMs, Math.min(leftMs, backoffMs * jitterOf(builder))));
}

export function forgetRetries({ progress }: ChangeBuilder): void {
  progress.retry = undefined;
  progress.retryUntil = undefined;
}

/** False if the pause would outlast the run's time. */
function pause(builder: ChangeBuilder, attempts: number, ms: number): boolean {
  if (ms >= timeLeftMs(builder)) return false;
  const { now } = builder.ctx;
  builder.progress.retry = { attempts, dueAt: now + Math.ceil(ms), failedAt: now };
  return true;
}

/** The chain's head differs from run to run, which spreads their retries without a random source. */
function jitterOf({ run }: ChangeBuilder): number {
  return 0.75 + Number.parseInt(run.head.slice(0, 2), 16) / 512;
}

function switchTo(builder: ChangeBuilder, index: number): void {
  const { progress } = builder;
  if (progress.model === index) return;
  progress.model = index;
  progress.window = undefined;
  builder.emit("model.fell_back", { model: modelOf(builder).name });
}
