import { setTimeout as delay } from "node:timers/promises";

type Falsy = false | 0 | "" | null | undefined;

/** Polls until `probe` gives something truthy, and returns that. An error in it ends the wait. */
export async function until<T>(
  probe: () => T | Falsy | Promise<T | Falsy>,
  { timeoutMs = 25_000 } = {},
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 5; ; pauseMs = Math.min(pauseMs * 1.5, 100)) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Still not true after ${timeoutMs} ms: ${probe}`);
    await delay(pauseMs);
  }
}
