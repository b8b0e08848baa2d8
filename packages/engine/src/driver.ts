import type { Effect, Input, RunState } from "@countersign/agent";
import { isInFlight, type StepContext } from "@countersign/gate";
import type { LateReplies } from "./late-replies.ts";
import { Notifier } from "./notifier.ts";
import { retryDuringOutage } from "./outage.ts";
import type { Commit, Lease, LeasedRun, LeaseStatus, LoadedRun, Ports } from "./ports.ts";
import { attemptKey, sendsWrite, type Task, Tasks } from "./tasks.ts";
import { type Transition, transition } from "./transition.ts";

/** A run ends when this many workers in a row have died before it made any progress. */
export const MAX_TAKEOVERS = 5;

type CommitUnknown = Extract<Transition, { type: "commit_unknown" }>;

/** What the drivers of one worker share. */
export interface WorkerContext<Step extends StepContext> {
  ports: Ports<Step>;
  leaseMs: number;
  lateReplies: LateReplies;
  /** The worker is shutting down. */
  stopping: boolean;
}

/** The loop that executes a run. It keeps one leased run in memory, until the run ends, waits or is handed back. */
export class Driver<Step extends StepContext = StepContext> {
  readonly lease: Lease;
  /** How many workers have died with the run since it last made progress. */
  takeovers: number;
  readonly #worker: WorkerContext<Step>;
  readonly #tasks: Tasks<Step>;
  readonly #notifier = new Notifier();
  readonly #leasedAt = performance.now();
  #loaded: LoadedRun | null;
  /** Reports of changes by other processes: the stored run has at least this version, or must be reloaded. */
  #notified = { version: 0, invalidated: false };
  #failure: { error: unknown } | null = null;
  #gaveUp = false;

  constructor(worker: WorkerContext<Step>, { takeovers, loaded, ...lease }: LeasedRun) {
    this.#worker = worker;
    this.lease = lease;
    this.takeovers = takeovers;
    this.#loaded = loaded;
    this.#tasks = new Tasks(worker.ports, {
      finished: () => this.wake(),
      late: (input) => worker.lateReplies.record(lease, input),
      failed: (error) => {
        this.#failure = { error };
        this.wake();
      },
    });
  }

  /** The run has ended, and nobody has changed or signalled it since. */
  get isFinished(): boolean {
    return Boolean(this.#loaded?.state.run.endedAt) && !this.#notified.invalidated;
  }

  /** Makes the driver reload the run. */
  invalidate(): void {
    this.#notified.invalidated = true;
    this.wake();
  }

  /** Makes the driver reload the run if its row is newer, has signals, is another worker's, or is gone. */
  observe(status: LeaseStatus | undefined): void {
    if (status?.epoch !== this.lease.epoch || status.signalled) {
      this.invalidate();
    } else if (status.version > (this.#loaded?.version ?? -1)) {
      this.#notified.version = status.version;
      this.wake();
    }
  }

  wake(): void {
    this.#notifier.notify();
  }

  async drive(): Promise<void> {
    try {
      for (let leased = true; leased; ) leased = await this.#retry(() => this.#step());
    } finally {
      this.#tasks.dropAll();
    }
  }

  /**
   * While the database is unavailable the run's replies are kept, so that an outage loses none.
   * A shutdown waits for it no longer than a lease, and only on behalf of a write: one that has
   * left, or one of the `unstarted` effects, whose intent may be stored.
   */
  #retry<T>(work: () => Promise<T>, unstarted: Effect[] = []): Promise<T> {
    return retryDuringOutage(this.#worker.ports.store.isUnavailable, work, (waitedMs) => {
      const { stopping, leaseMs } = this.#worker;
      const hasWrite = this.#tasks.hasWrite || unstarted.some(sendsWrite);
      this.#gaveUp ||= stopping && (!hasWrite || waitedMs > leaseMs);
      return this.#gaveUp || this.#failure !== null;
    });
  }

  /** Returns whether the run is still this driver's. */
  async #step(): Promise<boolean> {
    if (this.#failure) throw this.#failure.error;
    const { ports, leaseMs } = this.#worker;
    const current = await this.#current();
    if (!current) return false;
    const { state, signals } = current;
    const ctx = await ports.store.stepContext(state.run, current.revision);
    const tree = state.run.parent && (await ports.store.loadTree(state.run, state.run.parent));
    const loaded = tree ? { ...current, state: { ...state, budget: tree.budget } } : current;

    const { stopping } = this.#worker;
    if (stopping) this.#tasks.dropRepeatable();
    const finished = this.#tasks.finished();
    const busy = this.#tasks.size > finished.length;
    const inputs = [
      ...finished.flatMap(({ input }) => input ?? []),
      ...this.#lostAttempts(state),
      ...signals.map(({ signal }) => signal),
      ...this.#reasonsToEnd(tree?.orphaned ?? false, finished),
    ];
    const progressed = finished.length > 0;
    const leaving = stopping || (progressed && !busy && this.#isPreempted());
    const startedAt = performance.now();
    const situation = { loaded, ctx, inputs, busy, leaving, progressed, leaseMs };
    const attempt = await transition(ports.store, situation);
    const result = attempt.type === "commit_unknown" ? await this.#checkCommit(attempt) : attempt;
    if (result.type === "refused") {
      this.#loaded = null;
      return true;
    }

    const { commit, saved } = result;
    if (saved) ports.queue.publish(saved);
    this.#tasks.remove(finished);
    if (progressed) this.takeovers = 0;
    const version = loaded.version + (saved ? 1 : 0);
    this.#loaded = { ...loaded, state: commit.change.state, version, signals: [] };
    if (commit.lease?.release) return false;
    // The fence checked the lease at the moment of the commit. After a stall, check it again before sending.
    const stalled =
      attempt.type === "commit_unknown" || performance.now() - startedAt > leaseMs / 3;
    if (stalled && !(await this.#confirmLease(commit))) return false;
    await this.#startEffects(commit, ctx);
    return true;
  }

  /** The run as it stands, or null if it is no longer this driver's. */
  async #current(): Promise<LoadedRun | null> {
    const { version, invalidated } = this.#notified;
    this.#notified = { version: 0, invalidated: false };
    if (this.#loaded && !invalidated && version <= this.#loaded.version) return this.#loaded;
    // Cleared first, so that a load which fails is made again.
    this.#loaded = null;
    this.#loaded = await this.#worker.ports.store.load(this.lease);
    return this.#loaded?.leased && this.#loaded.epoch === this.lease.epoch ? this.#loaded : null;
  }

  /** The calls that are recorded as sent, but not by this driver. */
  #lostAttempts({ run, calls }: RunState): Input[] {
    if (run.progress.batch.length === 0) return [];
    return calls
      .filter(
        (call) => isInFlight(call) && call.runId === run.id && !this.#tasks.has(attemptKey(call)),
      )
      .map(({ id }) => ({ type: "worker_lost", callId: id }));
  }

  #reasonsToEnd(orphaned: boolean, finished: Task[]): Input[] {
    if (orphaned) return [{ type: "cancel", message: "The parent run ended." }];
    if (this.takeovers < MAX_TAKEOVERS || finished.length > 0) return [];
    const message = `Workers failed ${MAX_TAKEOVERS} times in a row while they held this run.`;
    return [{ type: "abort", stop: { code: "internal_error", message } }];
  }

  #isPreempted(): boolean {
    const leasedForMs = performance.now() - this.#leasedAt;
    return this.#worker.ports.queue.shouldPreempt(this.lease.tenantId, leasedForMs);
  }

  /** Finds out what became of a commit whose reply was lost, before anything is sent. */
  async #checkCommit({
    commit,
    error,
  }: CommitUnknown): Promise<Exclude<Transition, CommitUnknown>> {
    const { store } = this.#worker.ports;
    if (!store.isUnavailable(error)) throw error;
    const { change } = commit;
    const happened = await this.#retry(() => store.checkCommit(this.lease, commit), change.effects);
    if (!happened) {
      // Thrown, so that the step is repeated after a pause: a full disk may refuse only this commit.
      this.#loaded = null;
      throw error;
    }
    // The commit's reply was lost, so the sweeper wakes the runs that it signalled.
    const saved = { change, nextRunId: null, signalled: [], deliveries: [] };
    return { type: "committed", commit, saved };
  }

  async #confirmLease({ change }: Commit): Promise<boolean> {
    const { ports, leaseMs } = this.#worker;
    const extend = () => ports.store.extendLease(this.lease, leaseMs);
    const isLeased = await this.#retry(extend, change.effects);
    if (!isLeased) this.#tasks.reportUnsent(change.effects);
    return isLeased;
  }

  /** Starts the effects, and waits until there is something new to apply. */
  async #startEffects({ change }: Commit, env: Step): Promise<void> {
    const { run } = change.state;
    let needsCheck = false;
    for (const effect of change.effects) {
      if (effect.type === "check_key_and_quota") needsCheck = true;
      else this.#tasks.start(effect, { run, env });
    }
    // A key and quota check is made by the next step's commit, so that step must follow at once.
    if (!needsCheck) await this.#notifier.wait(this.#worker.stopping ? null : run.dueAt);
  }
}
