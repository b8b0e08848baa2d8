import { retryDuringOutage } from "@countersign/engine";
import { isUnavailable } from "@countersign/store";
import type { Logger } from "pino";

/** An outage of the database passes by itself, so it is a warning. Anything else needs a person. */
export function logFailure(log: Logger, message: string, err: unknown, fields?: object): void {
  log[isUnavailable(err) ? "warn" : "error"]({ err, ...fields }, message);
}

export function retryWhileUnavailable<T>(
  work: () => Promise<T>,
  givesUp: (waitedMs: number) => boolean,
): Promise<T> {
  return retryDuringOutage(isUnavailable, work, givesUp);
}
