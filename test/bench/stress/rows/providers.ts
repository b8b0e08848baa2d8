import { setTimeout as delay } from "node:timers/promises";
import { configure, modelAt } from "../config.ts";
import { createRateCounter } from "../rate-counter.ts";
import type { Row } from "../row.ts";
import { completeRuns } from "../runs.ts";
import { answer } from "../scripted-model.ts";

const PER_SECOND = 15;
const REPLY_MS = 100;
const OUTAGE_MS = 12_000;

/** The model has default settings, and a refusal has no `Retry-After` to go by. */
export const rateLimit: Row = {
  name: "rate-limit",
  sizes: { small: 180, large: 1800 },
  title: (runs) => `${runs} runs on a provider that allows ${PER_SECOND} requests a second`,
  deadlineSeconds: (runs) => 60 + (2 * runs) / PER_SECOND,
  async run(context, runs) {
    const accepted = createRateCounter(1000);
    let successes = 0;
    let refusals = 0;
    function reply() {
      if (accepted.count() >= PER_SECOND) {
        refusals++;
        return 429;
      }
      accepted.add();
      successes++;
      return delay(REPLY_MS, answer());
    }
    await configure(context, { model: modelAt(context.serve(reply)) });
    const { met, text } = await completeRuns(context.api, runs);
    return {
      met: met && refusals < successes,
      text: `${text}; ${successes} successes, ${refusals} refusals`,
    };
  },
};

export const rateLimitOnWorkers: Row = {
  ...rateLimit,
  name: "workers-rate-limit",
  sizes: { small: 500 },
  title: (runs) => `${rateLimit.title(runs)}, with 4 workers`,
  workers: 4,
};

export const outage: Row = {
  name: "outage",
  sizes: { small: 20, large: 200 },
  title: (runs) => `${runs} runs on a provider that is down for ${OUTAGE_MS / 1000} s`,
  deadlineSeconds: () => 90,
  async run(context, runs) {
    let upAt: number | undefined;
    let refusals = 0;
    function reply() {
      upAt ??= performance.now() + OUTAGE_MS;
      if (performance.now() >= upAt) return delay(REPLY_MS, answer());
      refusals++;
      return 503;
    }
    await configure(context, { model: modelAt(context.serve(reply)) });
    const { met, text } = await completeRuns(context.api, runs);
    return { met, text: `${text}; ${refusals} refusals` };
  },
};
