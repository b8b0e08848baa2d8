import type { StepContext } from "@countersign/gate";
import type { Lease, RunStore } from "./ports.ts";

export const MAX_TIMEOUTS = 3;

type Store = Pick<RunStore<StepContext>, "isTimeout" | "isResponsive">;

/** Tells a statement that will time out every time from a database that is slow or locked for everyone. */
export class Timeouts {
  /** The latest try timed out. */
  hasOccurred = false;
  readonly #store: Store;
  readonly #lease: Lease;
  /** Timeouts in a row, after each of which the database was responsive. */
  #count = 0;

  constructor(store: Store, lease: Lease) {
    this.#store = store;
    this.#lease = lease;
  }

  get areHopeless(): boolean {
    return this.#count >= MAX_TIMEOUTS;
  }

  async watch<T>(work: () => Promise<T>): Promise<T> {
    try {
      const result = await work();
      this.hasOccurred = false;
      if (!this.areHopeless) this.#count = 0;
      return result;
    } catch (error) {
      this.hasOccurred = this.#store.isTimeout(error);
      if (this.hasOccurred && !this.areHopeless) {
        this.#count = (await this.#store.isResponsive(this.#lease)) ? this.#count + 1 : 0;
      }
      throw error;
    }
  }
}
