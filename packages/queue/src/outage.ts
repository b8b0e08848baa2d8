export interface Log {
  info(message: string): void;
  warn(details: object, message: string): void;
}

export interface Outage {
  failed(error: unknown): void;
  recovered(): void;
}

const REMINDER_INTERVAL_MS = 60_000;

/** Every connection retries several times a second; the log gets one line a minute. */
export function watchOutage(log: Log, subject: string): Outage {
  let warnedAt = Number.NEGATIVE_INFINITY;
  let down = false;
  return {
    failed(error) {
      if (Date.now() - warnedAt < REMINDER_INTERVAL_MS) return;
      warnedAt = Date.now();
      down = true;
      const { message, code } = error as NodeJS.ErrnoException;
      log.warn({ reason: message || code }, `${subject} is unavailable; work goes on without it`);
    },
    recovered() {
      if (down) log.info(`${subject} is available again`);
      down = false;
    },
  };
}
