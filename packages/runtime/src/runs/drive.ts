import { setTimeout as delay } from "node:timers/promises";
import { type Input, isInFlight, type RunState } from "@countersign/core";
import {
  type ClaimedRun,
  type Commit,
  hasEvent,
  isUnavailable,
  type Loaded,
  loadRun,
  loadTree,
  setLease,
} from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { Alarm } from "./alarm.ts";
import type { Batcher } from "./batch.ts";
import { contextOf, type LiveContext } from "./context.ts";
import type { LateReplies } from "./late.ts";
import { spreadNews } from "./save.ts";
import { sendKey, type Task, Tasks } from "./tasks.ts";
import { transition } from "./transition.ts";

export const MAX_TAKEOVERS = 5;

const TIME_SLICE_MS = 2000;
const RETRY_MS = 250;

/** What the drivers of one worker share. */
export interface Workshop {
  runtime: Runtime;
  leaseMs: number;
  batch: Batcher;
  late: LateReplies;
  /** Runs are due for which this worker has no room. */
  contended: boolean;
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

  constructor(shop: Workshop, claim: ClaimedRun) {
    this.#shop = shop;
    this.claim = { ...claim, loaded: null };
    this.takeovers = claim.takeovers;
    this.#loaded = claim.loaded;
    this.#tasks = new Tasks({
      finished: () => this.#alarm.ring(),
      late: (input) => shop.late.record(this.claim, input),
      failed: (error) => {
        this.#fault = { error };
        this.#alarm.ring();
      },
    });
  }

  /** A signal came that this driver has not read, so the run needs another. */
  get wasPoked(): boolean {
    return this.#seen.poked;
  }

  /** Has the driver read the run again; with a version, only if it is behind that. */
  poke(version?: number): void {
    if (version === undefined) this.#seen.poked = true;
    else if (version > (this.#loaded?.version ?? -1)) this.#seen.version = version;
    else return;
    this.#alarm.ring();
  }

  async drive(): Promise<void> {
    try {
      for (let holding = true; holding; )
        holding = await this.#survivingOutages(() => this.#step());
    } finally {
      this.#tasks.dropAll();
    }
  }

  /** While the database is away the run's replies are kept, so that an outage loses none. */
  async #survivingOutages<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isUnavailable(error) || this.#shop.stopping || this.#fault) throw error;
        this.#loaded = null;
        await delay(RETRY_MS);
      }
    }
  }

  /** Returns whether the run is still this driver's. */
  async #step(): Promise<boolean> {
    if (this.#fault) throw this.#fault.error;
    const { runtime, batch, leaseMs, stopping } = this.#shop;
    const current = await this.#current();
    if (!current) return false;
    const { state, signals } = current;
    const ctx = await contextOf(runtime, state.run, current.revision);
    const tree =
      state.run.parent && (await loadTree(runtime.db.acrossTenants, state.run, state.run.parent));
    const loaded = tree ? { ...current, state: { ...state, budget: tree.budget } } : current;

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
    const result = await transition(runtime, batch, {
      loaded,
      ctx,
      inputs,
      busy,
      leaving,
      progressed,
      leaseMs,
    });

    if (result.type === "refused" || (result.type === "unclear" && !(await this.#landed(result)))) {
      this.#loaded = null;
      return true;
    }
    const { commit } = result;
    const saved =
      result.type === "committed"
        ? result.saved
        : { ...UNHEARD, id: state.run.id, change: commit.change };
    if (saved) spreadNews(runtime, saved);
    this.#tasks.remove(finished);
    if (progressed) this.takeovers = 0;
    this.#loaded = {
      ...loaded,
      state: commit.change.state,
      version: loaded.version + (saved ? 1 : 0),
      signals: [],
    };
    if (commit.lease?.release) return false;
    // The fence speaks for the moment of the commit. After a long stall, ask again before sending.
    const stalled = result.type === "unclear" || performance.now() - startedAt > leaseMs / 3;
    if (stalled && !(await setLease(runtime.db.acrossTenants, this.claim, leaseMs))) return false;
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
    return this.#shop.contended && performance.now() - this.#claimedAt > TIME_SLICE_MS;
  }

  /** Reads before anything is sent. If the commit lands later still, its calls are found lost. */
  async #landed({ commit, error }: { commit: Commit; error: unknown }): Promise<boolean> {
    if (!isUnavailable(error)) throw error;
    const { records, state } = commit.change;
    const { acrossTenants } = this.#shop.runtime.db;
    await delay(RETRY_MS);
    return (
      records.events.length > 0 && this.#survivingOutages(() => hasEvent(acrossTenants, state.run))
    );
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

/** For a commit whose reply was lost. Whoever it should have woken is found by a poll. */
const UNHEARD = { followed: false, signalled: [] };
