export interface Latch {
  opened: Promise<void>;
  open(): void;
}

/** Lets a test decide when a script or handler goes on: `await latch.opened`, then `latch.open()`. */
export function latch(): Latch {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** Conditions that are checked again whenever their owner says that something changed. */
export class Waiters {
  readonly #checks = new Set<() => void>();
  readonly #timeoutMs: number;

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  notify(): void {
    for (const check of this.#checks) check();
  }

  /** Resolves with the first value that `probe` finds; `missing` words the timeout. */
  until<T>(probe: () => T | undefined, missing: () => string): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = () => {
        clearTimeout(timer);
        this.#checks.delete(check);
      };
      const timer = setTimeout(() => {
        stop();
        reject(new Error(`Waited ${this.#timeoutMs} ms for ${missing()}`));
      }, this.#timeoutMs);
      const check = () => {
        try {
          const found = probe();
          if (found === undefined) return;
          resolve(found);
        } catch (error) {
          reject(error);
        }
        stop();
      };
      this.#checks.add(check);
      check();
    });
  }
}
