import pRetry from "p-retry";

/** The longest pause is long because hundreds of runs may be waiting, and each try dials the server. */
const BACKOFF = { retries: Infinity, minTimeout: 100, maxTimeout: 800 };

/** Repeats `work` for as long as it fails with an outage, or until `givesUp` says so. */
export function retryDuringOutage<T>(
  isOutage: (error: unknown) => boolean,
  work: () => Promise<T>,
  givesUp: (waitedMs: number) => boolean,
): Promise<T> {
  // Every step of every run passes here, so the retries are set up only after a failure.
  return work().catch((first: unknown) => {
    const failedAt = performance.now();
    return pRetry((attempt) => (attempt === 1 ? Promise.reject(first) : work()), {
      ...BACKOFF,
      shouldRetry: ({ error }) => isOutage(error) && !givesUp(performance.now() - failedAt),
    });
  });
}
