import { type Change, LARGE_RESULT_CHARS, planArchive } from "@countersign/agent";
import { memoryOf, required } from "@countersign/core";
import type { StepContext } from "@countersign/gate";
import { Lookups } from "./lookups.ts";
import { type Reservation, SMALL_BYTES } from "./memory-pool.ts";
import type { Lease, LoadedRun, LoadScope, Ports, TooLarge } from "./ports.ts";

/** Loads something once `reservation` has room for it. `signal` gives up the wait, and the result is then `TooLarge`. */
export async function loadWithin(
  reservation: Reservation,
  load: (maxBytes: number) => Promise<LoadedRun | TooLarge | null>,
  signal?: AbortSignal,
): Promise<LoadedRun | TooLarge | null> {
  for (let maxBytes = SMALL_BYTES; ; ) {
    const loaded = await load(maxBytes);
    if (!loaded || !("needsBytes" in loaded)) {
      reservation.set(loaded?.bytes ?? 0);
      return loaded;
    }
    maxBytes = loaded.needsBytes;
    if (!(await reservation.wait(maxBytes, signal))) return loaded;
  }
}

/** A leased run in memory: its thread's working set, the archive's answers, and the memory that they take. */
export class RunCache<Step extends StepContext> {
  /** Null when the run must be loaded again. */
  loaded: LoadedRun | null;
  lookups: Lookups;
  readonly reservation: Reservation;
  readonly #ports: Ports<Step>;
  readonly #lease: Lease;
  #isAdmitted: boolean;
  #mayArchive = false;

  constructor(ports: Ports<Step>, lease: Lease, loaded: LoadedRun | null) {
    this.#ports = ports;
    this.#lease = lease;
    this.loaded = loaded;
    this.#isAdmitted = loaded !== null;
    this.reservation = ports.memory.threads.reservation(lease.tenantId);
    this.lookups = this.#newLookups();
  }

  /** Only the first load waits for memory, since after it the run may have requests under way. */
  async load(scope: LoadScope, giveUp: AbortSignal): Promise<LoadedRun | TooLarge | null> {
    // Cleared first, so that a load which fails is made again.
    this.loaded = null;
    this.lookups.endStep();
    this.lookups = this.#newLookups();
    const load = (maxBytes: number) =>
      this.#ports.store.load(this.#lease, {
        scope,
        maxBytes: this.#isAdmitted ? Infinity : maxBytes,
      });
    const loaded = await loadWithin(this.reservation, load, giveUp);
    if (!loaded || "needsBytes" in loaded) return loaded;
    this.#isAdmitted = true;
    this.#mayArchive = true;
    this.loaded = loaded;
    return loaded;
  }

  /** Takes in a change that has been committed at `version`. */
  update(before: LoadedRun, { state, records }: Change, version: number): void {
    let { bytes } = before;
    for (const { type, content } of records.events) {
      const body = content?.body ?? "";
      bytes += memoryOf(body);
      this.#mayArchive ||= body.length > LARGE_RESULT_CHARS || type === "context.compacted";
    }
    this.loaded = { ...before, state, version, bytes, signals: [] };
    this.reservation.set(bytes + this.lookups.bytes);
  }

  /** Moves what the run no longer needs to the archive. Returns whether it did, and so must be loaded again. */
  async archive({ pinned }: StepContext): Promise<boolean> {
    const state = this.#mayArchive && this.loaded?.state;
    const plan = state && planArchive(state, pinned);
    if (plan) {
      this.loaded = null;
      await this.#ports.store.archive(state, plan);
    }
    this.#mayArchive = false;
    return Boolean(plan);
  }

  release(): void {
    this.lookups.endStep();
    this.reservation.set(0);
  }

  #newLookups(): Lookups {
    const { store, memory } = this.#ports;
    return new Lookups(
      (questions, reading) =>
        store.readArchive(required(this.loaded, "the loaded run").state.run, questions, reading),
      memory.lookups.reservation(this.#lease.tenantId),
    );
  }
}
