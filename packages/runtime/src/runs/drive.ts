import { type Effect, type Input, isInFlight, type RunState } from "@countersign/core";
import {
  type ClaimedRun,
  type Commit,
  didCommit,
  isUnavailable,
  type Loaded,
  loadRun,
  loadTree,
  setLease,
} from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { Alarm } from "./alarm.ts";
import type { Committer } from "./committer.ts";
import { contextOf, type LiveContext } from "./context.ts";
import type { LateReplies } from "./late.ts";
import { outlastOutage } from "./outage.ts";
import { spreadNews } from "./save.ts";
import { MAX_TAKEOVERS } from "./takeovers.ts";
import { sendKey, sendsWrite, type Task, Tasks } from "./tasks.ts";
import { together } from "./together.ts";
import { type Transition, transition } from "./transition.ts";
import type { Turns } from "./turns.ts";

type Unclear = Extract<Transition, { type: "unclear" }>;

/** What the drivers of one worker share. */
export interface Workshop {
  runtime: Runtime;
  leaseMs: number;
  committer: Committer;
  late: LateReplies;
  turns: Turns;
  stopping: boolean;
}

/** The only loop. It holds one run, in memory, from its claim until it ends, waits or is handed back. */
export class Driver {
  readonly claim: ClaimedRun;
  /** Dead workers since the run last made progress. */
  takeovers: number;
  readonly #shop: Workshop;
  readonly #tasks: Tasks;
  readonly #alarm = new Alarm();
  readonly #claimedAt = performance.now();
  #loaded: Loaded | null;
  /** The run is known to have changed in the database: this version, or a signal, is there. */
  #seen = { version: 0, poked: false };
  #fault: { error: unknown } | null = null;
  #gaveUp = false;

  constructor(shop: Workshop, claim: ClaimedRun) {
    this.#shop = shop;
    this.claim = { ...claim, loaded: null };
    this.takeovers = claim.takeovers;
    this.#loaded = claim.loaded;
    this.#tasks = new Tasks({
      finished: () => together(() => this.wake()),
      late: (input) => shop.late.record(this.claim, input),
      failed: (error) => {
        this.#fault = { error };
        this.wake();
      },
    });
  }

  /** A signal came that this driver has not read, so the run needs another. */
  get wasPoked(): boolean {
    return this.#seen.poked;
  }

  /** Has the driver read the run again. */
  poke(): void {
    this.#seen.poked = true;
    this.wake();
  }

  /** Has it do so only if it is behind this version. */
  hear(version: number): void {
    if (version <= (this.#loaded?.version ?? -1)) return;
    this.#seen.version = version;
    this.wake();
  }

  wake(): void {
    this.#alarm.ring();
  }

  async drive(): Promise<void> {
    try {
      for (let holding = true; holding; ) holding = await this.#outlast(() => this.#step());
    } finally {
      this.#tasks.dropAll();
    }
  }

  /**
   * While the database is away the run's replies are kept, so that an outage loses none.
   * A shutdown waits for it no longer than a lease, and only on behalf of a write: one that has
   * left, or one of the `unstarted` effects, whose intent may be stored.
   */
  #outlast<T>(work: () => Promise<T>, unstarted: Effect[] = []): Promise<T> {
    return outlastOutage(work, (waitedMs) => {
      const { stopping, leaseMs } = this.#shop;
      const holdsWrite = this.#tasks.holdsWrite || unstarted.some(sendsWrite);
      this.#gaveUp ||= stopping && (!holdsWrite || waitedMs > leaseMs);
      return this.#gaveUp || this.#fault !== null;
    });
  }

  /** Returns whether the run is still this driver's. */
  async #step(): Promise<boolean> {
    if (this.#fault) throw this.#fault.error;
    const { runtime, committer, leaseMs } = this.#shop;
    const current = await this.#current();
    if (!current) return false;
    const { state, signals } = current;
    const ctx = await contextOf(runtime, state.run, current.revision);
    const tree =
      state.run.parent && (await loadTree(runtime.db.acrossTenants, state.run, state.run.parent));
    const loaded = tree ? { ...current, state: { ...state, budget: tree.budget } } : current;

    const { stopping } = this.#shop;
    if (stopping) this.#tasks.dropRepeatable();
    const finished = this.#tasks.finished();
    const busy = this.#tasks.size > finished.length;
    const inputs = [
      ...finished.flatMap(({ input }) => input ?? []),
      ...this.#losses(state),
      ...signals.map(({ signal }) => signal),
      ...this.#endings(tree?.orphaned ?? false, finished),
    ];
    const progressed = finished.length > 0;
    const leaving = stopping || (progressed && !busy && this.#hasHadItsTurn());
    const startedAt = performance.now();
    const step = { loaded, ctx, inputs, busy, leaving, progressed, leaseMs };
    const attempt = await transition(runtime, committer, step);
    const result = attempt.type === "unclear" ? await this.#clarify(attempt) : attempt;
    if (result.type === "refused") {
      this.#loaded = null;
      return true;
    }

    const { commit, saved } = result;
    if (saved) spreadNews(runtime, saved);
    this.#tasks.remove(finished);
    if (progressed) this.takeovers = 0;
    const version = loaded.version + (saved ? 1 : 0);
    this.#loaded = { ...loaded, state: commit.change.state, version, signals: [] };
    if (commit.lease?.release) return false;
    // The fence speaks for the moment of the commit. After a stall, ask again before sending.
    const stalled = attempt.type === "unclear" || performance.now() - startedAt > leaseMs / 3;
    if (stalled && !(await this.#confirmLease(commit))) return false;
    await this.#perform(commit, ctx);
    return true;
  }

  /** The run as it stands, or null if it is no longer this driver's. */
  async #current(): Promise<Loaded | null> {
    const { version, poked } = this.#seen;
    this.#seen = { version: 0, poked: false };
    if (this.#loaded && !poked && version <= this.#loaded.version) return this.#loaded;
    const { tenantId, runId, epoch } = this.claim;
    this.#loaded = null;
    this.#loaded = await loadRun(this.#shop.runtime.db.acrossTenants, tenantId, runId);
    return this.#loaded?.leased && this.#loaded.epoch === epoch ? this.#loaded : null;
  }

  /** Calls that are recorded as sent, but not by this driver. */
  #losses({ run, calls }: RunState): Input[] {
    if (run.progress.batch.length === 0) return [];
    return calls
      .filter(
        (call) => isInFlight(call) && call.runId === run.id && !this.#tasks.has(sendKey(call)),
      )
      .map(({ id }) => ({ type: "lost", callId: id }));
  }

  #endings(orphaned: boolean, finished: Task[]): Input[] {
    if (orphaned) return [{ type: "cancel", message: "The parent run ended." }];
    if (this.takeovers < MAX_TAKEOVERS || finished.length > 0) return [];
    const message = `Workers failed ${MAX_TAKEOVERS} times in a row while they held this run.`;
    return [{ type: "abort", stop: { code: "internal_error", message } }];
  }

  #hasHadItsTurn(): boolean {
    return this.#shop.turns.isOver(this.claim.tenantId, performance.now() - this.#claimedAt);
  }

  /** Finds out what became of a commit whose reply was lost, before anything is sent. */
  async #clarify({ commit, error }: Unclear): Promise<Exclude<Transition, Unclear>> {
    if (!isUnavailable(error)) throw error;
    const { change } = commit;
    const { acrossTenants } = this.#shop.runtime.db;
    const landed = await this.#outlast(
      () => didCommit(acrossTenants, this.claim, commit),
      change.effects,
    );
    if (!landed) {
      // Thrown, so that the step is repeated after a pause: a full disk may refuse only this commit.
      this.#loaded = null;
      throw error;
    }
    // Whoever it should have woken is found by a sweep.
    const saved = { id: this.claim.runId, change, followed: false, signalled: [] };
    return { type: "committed", commit, saved };
  }

  async #confirmLease({ change }: Commit): Promise<boolean> {
    const { runtime, leaseMs } = this.#shop;
    const renew = () => setLease(runtime.db.acrossTenants, this.claim, leaseMs);
    const held = await this.#outlast(renew, change.effects);
    if (!held) this.#tasks.forgo(change.effects);
    return held;
  }

  /** Starts the effects, and waits until there is something new to apply. */
  async #perform({ change }: Commit, { live }: LiveContext): Promise<void> {
    const { run } = change.state;
    let admitting = false;
    for (const effect of change.effects) {
      if (effect.type === "admit") admitting = true;
      else this.#tasks.start(effect, { runtime: this.#shop.runtime, run, live });
    }
    if (!admitting) await this.#alarm.wait(this.#shop.stopping ? null : run.dueAt);
  }
}
