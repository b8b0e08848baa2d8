import pRetry from "p-retry";

/** The longest pause is long because hundreds of runs may be waiting, and each try dials the server. */
const BACKOFF = { retries: Infinity, minTimeout: 100, maxTimeout: 800 };

/** Repeats `work` for as long as it fails with an outage, or until `givesUp` says so. */
export function retryDuringOutage<T>(
  isOutage: (error: unknown) => boolean,
  work: () => Promise<T>,
  givesUp: (waitedMs: number) => boolean,
): Promise<T> {
  let failedAt: number | undefined;
  return pRetry(work, {
    ...BACKOFF,
    shouldRetry({ error }) {
      failedAt ??= performance.now();
      return isOutage(error) && !givesUp(performance.now() - failedAt);
    },
  });
}
