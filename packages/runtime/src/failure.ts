import { retryDuringOutage } from "@countersign/engine";
import { isUnavailable } from "@countersign/store";
import type { Logger } from "pino";

/** An outage of the database passes by itself, so it is a warning. Anything else needs a person. */
export function logFailure(log: Logger, message: string, err: unknown, fields?: object): void {
  log[isUnavailable(err) ? "warn" : "error"]({ err, ...fields }, message);
}

/** Makes `work` log its error and resolve to undefined. Of several failures in a row, only the first is logged. */
export function logFirstFailure<Args extends unknown[], T>(
  log: Logger,
  message: string,
  work: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T | undefined> {
  let failing = false;
  return async (...args) => {
    try {
      const result = await work(...args);
      failing = false;
      return result;
    } catch (err) {
      if (!failing) logFailure(log, message, err);
      failing = true;
      return undefined;
    }
  };
}

export function retryWhileUnavailable<T>(
  work: () => Promise<T>,
  givesUp: (waitedMs: number) => boolean,
): Promise<T> {
  return retryDuringOutage(isUnavailable, work, givesUp);
}
