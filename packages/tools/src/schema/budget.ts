/** A step is about the cost of visiting one value. Steps, unlike time, give one answer on any machine. */
const STEPS = 1_000_000;

export class BudgetExceeded extends Error {}

export class Budget {
  #left = STEPS;

  get spent(): number {
    return STEPS - Math.max(0, this.#left);
  }

  refill(): void {
    this.#left = STEPS;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) throw new BudgetExceeded();
  }
}
