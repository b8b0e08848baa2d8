/** Work up to this size never waits, and holds up no other. Slots and connections bound how much of it there is. */
export const SMALL_BYTES = 512 * 1024;

/** One piece of work's share of a pool. */
export interface Reservation {
  readonly bytes: number;
  readonly isWaiting: boolean;
  /**
   * Waits for room, and returns false if `signal` aborts first. What was reserved before is given
   * up meanwhile, so that two reservations never wait for each other.
   */
  wait(bytes: number, signal?: AbortSignal): Promise<boolean>;
  /** Records what the work has turned out to take, without waiting. Zero releases the reservation. */
  set(bytes: number): void;
  /** Whether the work has grown where it would not be admitted now. */
  isCrowding(): boolean;
}

const ifLarge = (bytes: number) => (bytes > SMALL_BYTES ? bytes : 0);

interface Waiter {
  tenantId: string;
  bytes: number;
  admit(): void;
}

/**
 * Admits work by the memory that it takes. Work is let in while the pool is under its limit, so one
 * piece may pass it. A tenant gets half of the pool, or one piece of any size. The tenant that has least goes first.
 */
export class MemoryPool {
  readonly limit: number;
  readonly #byTenant = new Map<string, number>();
  readonly #waiters = new Set<Waiter>();
  #used = 0;
  /** The part of `used` that is not small work. `byTenant` adds up to it. */
  #large = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  get used(): number {
    return this.#used;
  }

  get waiting(): number {
    return this.#waiters.size;
  }

  reservation(tenantId: string): Reservation {
    const reservation = {
      bytes: 0,
      isWaiting: false,
      set: (bytes: number) => {
        const freed = ifLarge(reservation.bytes) - ifLarge(bytes);
        this.#used += bytes - reservation.bytes;
        reservation.bytes = bytes;
        if (freed !== 0) this.#addLarge(tenantId, -freed);
        if (freed > 0) this.#admitWaiters();
      },
      isCrowding: () => {
        const own = ifLarge(reservation.bytes);
        const isFull = this.#large - own >= this.limit;
        return own > 0 && (isFull || this.#heldBy(tenantId) - own >= this.limit / 2);
      },
      wait: async (bytes: number, signal?: AbortSignal) => {
        reservation.set(bytes <= SMALL_BYTES ? bytes : 0);
        if (bytes <= SMALL_BYTES) return true;
        reservation.isWaiting = true;
        const isAdmitted = await this.#queue(tenantId, bytes, () => reservation.set(bytes), signal);
        reservation.isWaiting = false;
        return isAdmitted;
      },
    };
    return reservation;
  }

  #queue(tenantId: string, bytes: number, take: () => void, signal?: AbortSignal) {
    return new Promise<boolean>((resolve) => {
      const leave = (isAdmitted: boolean) => {
        this.#waiters.delete(waiter);
        signal?.removeEventListener("abort", giveUp);
        if (isAdmitted) take();
        resolve(isAdmitted);
      };
      const giveUp = () => {
        leave(false);
        this.#admitWaiters();
      };
      const waiter = { tenantId, bytes, admit: () => leave(true) };
      this.#waiters.add(waiter);
      signal?.addEventListener("abort", giveUp);
      if (signal?.aborted) giveUp();
      else this.#admitWaiters();
    });
  }

  #admitWaiters(): void {
    while (this.#waiters.size > 0 && this.#large < this.limit) {
      const next = this.#nextWaiter();
      if (!next) return;
      next.admit();
    }
  }

  /** Only a tenant's oldest waiter counts, so that its small work cannot starve its large. */
  #nextWaiter(): Waiter | undefined {
    const seen = new Set<string>();
    let best: Waiter | undefined;
    for (const waiter of this.#waiters) {
      if (seen.has(waiter.tenantId)) continue;
      seen.add(waiter.tenantId);
      const held = this.#heldBy(waiter.tenantId);
      const fits = held === 0 || held + waiter.bytes <= this.limit / 2;
      if (fits && (!best || held < this.#heldBy(best.tenantId))) best = waiter;
    }
    return best;
  }

  #heldBy(tenantId: string): number {
    return this.#byTenant.get(tenantId) ?? 0;
  }

  #addLarge(tenantId: string, bytes: number): void {
    const held = this.#heldBy(tenantId) + bytes;
    this.#large += bytes;
    if (held > 0) this.#byTenant.set(tenantId, held);
    else this.#byTenant.delete(tenantId);
  }
}
