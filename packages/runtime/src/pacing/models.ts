/** Holds requests to a model to its `limits`, and to the rate that its provider accepts after a 429. */
import { setTimeout as sleep } from "node:timers/promises";
import { hasLimits, type Limiter, type ModelFailure } from "@countersign/core";
import type { EffectContext, ModelEffect, TimedOutcome } from "@countersign/engine";
import { type ModelReport, setPermitExpiry } from "@countersign/store";
import { randomHex } from "../ids.ts";
import type { LiveContext } from "../ports/step-context.ts";
import type { Runtime } from "../runtime.ts";
import { isWaveFull, nextWave, recordAnswer } from "./slow-start.ts";
import type { ModelActivity, Slowdowns } from "./slowdowns.ts";
import type { Turns } from "./turns.ts";

/** A permit is renewed while its request lasts, so a dead worker's lapses after this long. */
const PERMIT_MS = 15_000;
/** A provider refuses at once, so a request that has been under way this long is being answered. */
const ACCEPTED_MS = 2000;
const POLL_MS = 50;

const NOT_SENT =
  "The provider is answering all of this tenant's requests with 429, so this one was not sent.";

export type ModelPacer = (
  effect: ModelEffect,
  context: EffectContext<LiveContext>,
  ask: () => Promise<TimedOutcome>,
) => Promise<TimedOutcome | { dueAt: number }>;

export function createModelPacer({ db }: Runtime, turns: Turns, slowdowns: Slowdowns): ModelPacer {
  function keepPermit(tenantId: string, holder: string): NodeJS.Timeout {
    const renew = () =>
      setPermitExpiry(db.acrossTenants, tenantId, holder, PERMIT_MS).catch(() => {});
    return setInterval(renew, PERMIT_MS / 3);
  }

  async function afterRefusal(
    tenantId: string,
    report: ModelReport,
    activity: ModelActivity,
    failure: ModelFailure,
  ) {
    slowdowns.announce(tenantId, report.limiter.name);
    const reported = await turns.report(tenantId, {
      ...report,
      refusal: { retryAfterMs: failure.retryAfterMs },
    });
    const isKnown = reported !== undefined && reported < ACCEPTED_MS;
    const othersAnsweredMsAgo =
      !isKnown && (await isAnswering(activity, report.runId)) ? 0 : reported;
    return { type: "failure", failure: { ...failure, othersAnsweredMsAgo } } as const;
  }

  return async ({ model }, { run, env, signal }, ask) => {
    const { tenantId, id: runId } = run;
    const limiter: Limiter = {
      name: `model/${model.name}`,
      limits: env.live.models.get(model.name)?.limits ?? {},
    };
    const activity = slowdowns.activityOf(tenantId, limiter.name);
    const isSlowed = () => activity.slowedUntil > performance.now();
    while (!signal.aborted && !isSlowed() && isWaveFull(activity)) await nextWave();
    let permit: ModelReport["permit"];
    if (hasLimits(limiter.limits) || isSlowed() || run.progress.pacedUntil) {
      const holder = `${runId}/${randomHex(6)}`;
      const request = { runId, limiters: [limiter], waiter: runId, holder, holdMs: PERMIT_MS };
      const turn = await turns.take(tenantId, request, signal);
      if (turn.type === "wait") return { dueAt: Date.now() + Math.ceil(turn.waitMs) };
      if (turn.type === "refused") return notSent(turn);
      permit = { holder, grantedAt: turn.grantedAt };
    }

    const renewal =
      permit && limiter.limits.concurrency ? keepPermit(tenantId, permit.holder) : undefined;
    const request = { startedAt: performance.now() };
    activity.requests.add(request);
    const { outcome, durationMs } = await ask();
    activity.requests.delete(request);
    clearInterval(renewal);
    if (outcome.type === "reply") recordAnswer(activity, runId);

    const isRefusal = outcome.type === "failure" && outcome.failure.isRateLimit;
    if (!permit && !isRefusal && !isSlowed()) return { outcome, durationMs };
    const { answer: last } = activity;
    const report = {
      runId,
      limiter,
      permit,
      answer: last && { runId: last.runId, msAgo: performance.now() - last.at },
    };
    if (isRefusal)
      return {
        outcome: await afterRefusal(tenantId, report, activity, outcome.failure),
        durationMs,
      };
    void turns.report(tenantId, report);
    return { outcome, durationMs };
  };
}

/** In a first burst the refusals come before any answer, so this waits to see what becomes of the other requests. */
async function isAnswering(activity: ModelActivity, runId: string): Promise<boolean> {
  const since = performance.now();
  for (;;) {
    const { answer, requests } = activity;
    const [oldest] = requests;
    if (answer && answer.runId !== runId && answer.at > since - ACCEPTED_MS) return true;
    if (!oldest || oldest.startedAt > since) return false;
    if (performance.now() - oldest.startedAt > ACCEPTED_MS) return true;
    await sleep(POLL_MS);
  }
}

/** Counts like a 429, so that a long queue of runs reaches its fallback as soon as one run would. */
function notSent({
  pausedMs,
  othersAnsweredMsAgo,
}: {
  pausedMs: number;
  othersAnsweredMsAgo?: number;
}): TimedOutcome {
  const retryAfterMs = pausedMs > ACCEPTED_MS ? Math.ceil(pausedMs) : undefined;
  const failure = {
    cause: "unavailable",
    message: NOT_SENT,
    isRateLimit: true,
    retryAfterMs,
    othersAnsweredMsAgo,
  } as const;
  return { outcome: { type: "failure", failure }, durationMs: 0 };
}
