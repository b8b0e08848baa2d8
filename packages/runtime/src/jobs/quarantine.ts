/**
 * Keeps a run that may crash its worker from leaving other runs' writes unknown. A run that has been taken
 * over starts only once the worker's writes are answered, and no other run sends one there until it has made progress.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { Driver, Lease } from "@countersign/engine";

/** How long each of those two waits may last. One takeover is nearly always a worker's own death, so it costs little. */
const AFTER_ONE_TAKEOVER_MS = 2000;
const AFTER_SEVERAL_MS = 30_000;
const POLL_MS = 50;

type Member = Pick<Driver, "lease" | "takeovers" | "isWriting">;

export class Quarantine {
  /** Each with the time at which it stops holding writes back. */
  readonly #until = new Map<Member, number>();

  /** Resolves when the run may start. `others` gives the worker's drivers, and `stopping` ends the wait. */
  async enter(driver: Member, others: () => Member[], stopping: () => boolean): Promise<void> {
    const patienceMs = driver.takeovers === 1 ? AFTER_ONE_TAKEOVER_MS : AFTER_SEVERAL_MS;
    const startBy = performance.now() + patienceMs;
    this.#until.set(driver, Infinity);
    while (
      performance.now() < startBy &&
      !stopping() &&
      others().some(({ isWriting }) => isWriting)
    ) {
      await sleep(POLL_MS);
    }
    this.#until.set(driver, performance.now() + patienceMs);
  }

  leave(driver: Member): void {
    this.#until.delete(driver);
  }

  holdsWrites(lease: Lease): boolean {
    for (const [driver, until] of this.#until) {
      if (driver.takeovers === 0 || until < performance.now()) this.leave(driver);
      else if (driver.lease !== lease) return true;
    }
    return false;
  }
}
