import { setTimeout as delay } from "node:timers/promises";
import { isUnavailable } from "@countersign/store";

const FIRST_PAUSE_MS = 100;
/** Hundreds of runs may be waiting, and each try dials the server. */
const LONGEST_PAUSE_MS = 800;

/** Repeats `work` for as long as the database is unavailable, or until `givesUp` says so. */
export async function outlastOutage<T>(
  work: () => Promise<T>,
  givesUp: (waitedMs: number) => boolean,
): Promise<T> {
  let failedAt: number | undefined;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      failedAt ??= performance.now();
      if (!isUnavailable(error) || givesUp(performance.now() - failedAt)) throw error;
      await delay(pauseMs);
    }
  }
}
