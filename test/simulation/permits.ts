/** A model of the permits of `packages/store`, for limiters that allow one request at a time. */
const UNUSED_MS = 30_000;
const RECHECK_MS = 60_000;

export class Permits {
  /** By limiter. */
  readonly #granted = new Map<string, { holder: string; expiresAt: number }>();
  readonly #waiters = new Map<string, { limiter: string; runId: string }>();
  readonly #clock: { now: number };

  constructor(clock: { now: number }) {
    this.#clock = clock;
  }

  /** Null if the permit is granted, and else when to ask again. */
  take(limiter: string, holder: string, runId: string): number | null {
    const { now } = this.#clock;
    const present = this.#granted.get(limiter);
    if (present && present.holder !== holder && present.expiresAt > now) {
      this.#waiters.set(holder, { limiter, runId });
      return Math.min(present.expiresAt, now + RECHECK_MS);
    }
    this.#waiters.delete(holder);
    this.#granted.set(limiter, { holder, expiresAt: now + UNUSED_MS });
    return null;
  }

  holds(holder: string): boolean {
    return [...this.#granted.values()].some((permit) => permit.holder === holder);
  }

  use(holder: string, ms: number | null): void {
    for (const permit of this.#granted.values()) {
      if (permit.holder === holder) permit.expiresAt = this.#clock.now + (ms ?? Infinity);
    }
  }

  /** Returns the runs to signal. */
  release(holder: string): string[] {
    this.#waiters.delete(holder);
    const [limiter] = [...this.#granted].find(([, permit]) => permit.holder === holder) ?? [];
    if (limiter) this.#granted.delete(limiter);
    return [...this.#waiters.values()]
      .filter((waiter) => waiter.limiter === limiter)
      .map(({ runId }) => runId);
  }
}
