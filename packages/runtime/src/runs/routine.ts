import type { Logger } from "pino";
import { logFailure } from "../failure.ts";
import { Alarm } from "./alarm.ts";

export interface Routine {
  /** Does the work again now, or as soon as the round under way is over. */
  ring(): void;
  /** Waits for the round under way. */
  close(): Promise<void>;
}

/** Does `work` at once and then after every pause, never twice at a time. */
export function startRoutine(
  log: Logger,
  job: string,
  pauseMs: number,
  work: () => Promise<void>,
): Routine {
  const alarm = new Alarm();
  let closed = false;
  let failing = false;

  async function repeat(): Promise<void> {
    while (!closed) {
      try {
        await work();
        failing = false;
      } catch (err) {
        if (!failing) logFailure(log, `cannot ${job}`, err);
        failing = true;
      }
      await alarm.wait(Date.now() + pauseMs);
    }
  }

  const rounds = repeat();
  return {
    ring: () => alarm.ring(),
    close() {
      closed = true;
      alarm.ring();
      return rounds;
    },
  };
}
