import { Notifier } from "@countersign/engine";
import type { Logger } from "pino";
import { logFirstFailure } from "../failure.ts";

export interface Periodic {
  /** Does the work again now, or as soon as the round under way is over. */
  trigger(): void;
  /** Waits for the round under way. */
  close(): Promise<void>;
}

/** Does `work` at once and then after every pause, never twice at a time. */
export function startPeriodic(
  log: Logger,
  job: string,
  pauseMs: number,
  work: () => Promise<void>,
): Periodic {
  const notifier = new Notifier();
  let closed = false;
  const round = logFirstFailure(log, `cannot ${job}`, work);

  async function repeat(): Promise<void> {
    while (!closed) {
      await round();
      await notifier.wait(Date.now() + pauseMs);
    }
  }

  const rounds = repeat();
  return {
    trigger: () => notifier.notify(),
    close() {
      closed = true;
      notifier.notify();
      return rounds;
    },
  };
}
