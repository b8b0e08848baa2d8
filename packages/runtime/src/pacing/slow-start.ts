/**
 * Sends a sudden burst to a model in waves that double, so that a 429 is seen before most of it has left.
 * A model that is answering at a high rate already is not held back.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { ModelActivity } from "./slowdowns.ts";

const FIRST_WAVE = 16;
/** A request that has not been refused for this long makes room for one more. */
const WAVE_MS = 200;
/** So does an answer, less and less over about this time. */
const MEMORY_MS = 20_000;
const POLL_MS = 20;

export function recordAnswer(activity: ModelActivity, runId: string): void {
  const at = performance.now();
  activity.answer = { runId, at, recent: recentAnswers(activity, at) + 1 };
}

function recentAnswers({ answer }: ModelActivity, now: number): number {
  return answer ? answer.recent * Math.exp((answer.at - now) / MEMORY_MS) : 0;
}

export function isWaveFull(activity: ModelActivity): boolean {
  const { requests } = activity;
  const now = performance.now();
  let room = FIRST_WAVE + recentAnswers(activity, now) - requests.size;
  for (const { startedAt } of requests) {
    if (room > 0 || now - startedAt < WAVE_MS) break;
    room += 2;
  }
  return room <= 0;
}

export const nextWave = () => sleep(POLL_MS);
