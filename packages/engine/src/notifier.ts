const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Lets one waiter sleep until it is notified or a time comes. A notification while nobody waits is kept. */
export class Notifier {
  #notified = false;
  #wake: (() => void) | null = null;

  notify(): void {
    this.#notified = true;
    this.#wake?.();
  }

  async wait(until: number | null): Promise<void> {
    if (!this.#notified) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (until === null) return;
        timer = setTimeout(resolve, Math.min(Math.max(0, until - Date.now()), LONGEST_TIMER_MS));
      });
      clearTimeout(timer);
    }
    this.#wake = null;
    this.#notified = false;
  }
}
