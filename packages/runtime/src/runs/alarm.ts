const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Lets one waiter sleep until it is rung or a time comes. A ring while nobody waits is kept. */
export class Alarm {
  #rung = false;
  #wake: (() => void) | null = null;

  ring(): void {
    this.#rung = true;
    this.#wake?.();
  }

  async wait(until: number | null): Promise<void> {
    if (!this.#rung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (until === null) return;
        timer = setTimeout(resolve, Math.min(Math.max(0, until - Date.now()), LONGEST_TIMER_MS));
      });
      clearTimeout(timer);
    }
    this.#wake = null;
    this.#rung = false;
  }
}
