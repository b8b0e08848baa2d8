import type { Work } from "@countersign/core";

/** A step is about one operator applied to small values, or 16 characters read or written. */
const MAX_STEPS = 2_000_000;

/** Thrown, where other failures are values, so that `|| true` cannot absorb it. */
export class OverBudget extends Error {
  constructor() {
    super(`the work budget of ${MAX_STEPS} steps is used up`);
  }
}

/** Counts work, not time, so that the same facts get the same answer on every machine. */
export class Meter {
  #left = MAX_STEPS;
  #paid: Set<string> | undefined;
  readonly #work: Work;

  constructor(work: Work = { steps: 0 }) {
    this.#work = work;
  }

  spend(steps: number): void {
    this.#work.steps += Math.min(steps, Math.max(0, this.#left));
    this.#left -= steps;
    if (this.#left < 0) throw new OverBudget();
  }

  spendOnText(length: number): void {
    this.spend(length / 16);
  }

  /** For work whose result is cached: it costs the same whether or not the cache holds it. */
  spendOnce(key: string, steps: () => number): void {
    this.#paid ??= new Set();
    if (this.#paid.has(key)) return;
    this.#paid.add(key);
    this.spend(steps());
  }
}
