/** A model of the runtime's driver, around the real rules. It can die or go stale at every turn. */

import {
  apply,
  type Change,
  checkDue,
  combine,
  type Effect,
  type Input,
  isEmpty,
  next,
  noRecords,
  type RunState,
} from "@countersign/agent";
import { Problem, type ToolOutcome } from "@countersign/core";
import { type Call, isInFlight, type StepContext } from "@countersign/gate";
import { answer } from "./model.ts";
import type { Commit, LoadedRun, Row } from "./store.ts";
import { TRANSIT_MS } from "./tenant.ts";
import type { Pending, World } from "./world.ts";

interface Task {
  input?: Input;
  isWrite?: boolean;
  /** Calls back a request that has not left. */
  abort?(): void;
}

const ORPHANED: Input = { type: "cancel", message: "The parent run ended." };

const sendKey = (call: Call) => `${call.id}/${call.attempts.count}`;
const error = (code: "timeout" | "cancelled", notApplied: boolean): ToolOutcome => ({
  type: "error",
  code,
  message: code,
  notApplied,
});

export class Worker {
  readonly #world: World;
  readonly #row: Row;
  readonly #epoch: number;
  readonly #tasks = new Map<string, Task>();
  #loaded: LoadedRun | null = null;
  #awake = true;
  #dead = false;

  constructor(world: World, row: Row) {
    this.#world = world;
    this.#row = row;
    this.#epoch = ++row.epoch;
    row.lease = "held";
    world.workers.add(this);
  }

  get canStep(): boolean {
    const dueAt = this.#loaded?.state.run.dueAt ?? Infinity;
    return this.#awake || this.#isBehind || dueAt <= this.#world.store.now;
  }

  get #isBehind(): boolean {
    const { version, epoch, signals } = this.#row;
    const loaded = this.#loaded;
    return (
      version !== loaded?.version || epoch !== this.#epoch || signals.length > loaded.signals.length
    );
  }

  step(): void {
    const world = this.#world;
    const row = this.#row;
    const { id } = row.run;
    if (world.strikes("lease lapses under a living worker", id)) this.#lapse();
    // RunProgress of a change may not have reached a worker yet, and then only the fence stops it.
    if (!this.#loaded || (this.#isBehind && world.random.chance(0.5))) {
      const isOurs = row.lease !== "none" && row.epoch === this.#epoch;
      this.#loaded = isOurs ? world.store.load(row) : null;
      this.#awake = true;
      if (!isOurs) this.#leave();
    } else if (world.strikes("crash before a commit", id)) {
      this.#crash();
    } else {
      this.#transition(this.#loaded);
    }
  }

  #transition(loaded: LoadedRun): void {
    const world = this.#world;
    const { store } = world;
    const ctx = world.context(loaded.live);
    const state = { ...loaded.state, budget: store.budgetOf(loaded.state.run) };
    const finished = [...this.#tasks].filter(([, { input }]) => input);
    const busy = this.#tasks.size > finished.length;
    const inputs = [...finished.flatMap(([, { input }]) => input ?? []), ...this.#news(loaded)];
    const leaving = !busy && world.strikes("run handed back", state.run.id);

    let change = advance(state, inputs, ctx, leaving);
    const request = checkDue(change);
    if (request) {
      const sends = { ...change, effects: change.effects.filter(({ type }) => type === "send") };
      const admission = store.admit(request);
      change = combine(
        sends,
        advance(change.state, [{ type: "key_and_quota", checked: admission }], ctx, false),
      );
    }
    const { endedAt, dueAt } = change.state.run;
    const release = endedAt !== null || (!busy && change.effects.length === 0);
    const lease = { epoch: this.#epoch, release, dueAt: leaving ? store.now : dueAt };
    const isIdle = inputs.length === 0 && isEmpty(change.records) && !release && !request;
    if (!isIdle && !this.#commit({ change, loaded, lease }, Boolean(request))) {
      this.#loaded = null;
      return;
    }

    for (const [key] of finished) this.#tasks.delete(key);
    this.#loaded = {
      ...loaded,
      state: change.state,
      version: loaded.version + (isIdle ? 0 : 1),
      signals: [],
    };
    this.#awake = change.effects.some(({ type }) => type === "check_key_and_quota");
    if (world.strikes("crash after a commit", state.run.id)) this.#crash();
    else if (release) this.#leave();
    else for (const effect of change.effects) this.#start(effect);
  }

  #news({ state, signals }: LoadedRun): Input[] {
    const { id, parent } = state.run;
    const losses = state.calls
      .filter((call) => isInFlight(call) && call.runId === id && !this.#tasks.has(sendKey(call)))
      .map((call): Input => ({ type: "worker_lost", callId: call.id }));
    const orphaned = parent && this.#world.store.row(parent.runId).run.endedAt !== null;
    return [...losses, ...signals, ...(orphaned ? [ORPHANED] : [])];
  }

  /** Returns whether the worker learns that it landed. */
  #commit(commit: Commit, holdsLocks: boolean): boolean {
    const world = this.#world;
    const { events } = commit.change.records;
    const detail = `${this.#row.run.id}#${this.#epoch} ${events.map(({ type }) => type)}`;
    if (!world.strikes("commit's reply lost", detail)) {
      const landed = world.store.commit(commit);
      world.note(landed ? "commit" : "commit fenced off", detail);
      return landed;
    }
    const fate = world.random.pick(["landed", "lost", "lands later"]);
    if (fate === "lands later" && !holdsLocks) world.later(() => world.store.commit(commit));
    // The worker looks for the commit's last event before it sends anything.
    return fate === "landed" && world.store.commit(commit) && events.length > 0;
  }

  #start(effect: Effect): void {
    if (effect.type === "check_key_and_quota") return;
    const world = this.#world;
    const { type } = effect;
    const key =
      type === "send" ? sendKey(effect.call) : "number" in effect ? `${effect.number}` : type;
    if (this.#tasks.has(key)) return;
    const task: Task = {};
    this.#tasks.set(key, task);
    if (type === "send") {
      this.#send(task, effect.call);
    } else if (type === "list_sent_writes") {
      for (const row of world.store.tree(effect.runId))
        if (row.run.endedAt === null) world.command(row, ORPHANED);
      const calls = world.store.sentWrites(effect.runId);
      world.later(() => this.#finish(task, { type: "sent_writes", calls }));
    } else {
      const outcome = answer(world, effect.prompt);
      world.later(() =>
        this.#finish(task, { type: "model", number: effect.number, outcome, durationMs: 1 }),
      );
    }
  }

  #send(task: Task, call: Call): void {
    const world = this.#world;
    const report = (outcome: ToolOutcome) =>
      this.#finish(task, { type: "reply", callId: call.id, attempt: call.attempts.count, outcome });
    const pending: Pending = {
      isSlow: world.random.chance(0.25),
      request: { call, deadline: world.store.now + TRANSIT_MS },
      happen: () => {
        const outcome = world.ledger.receive(world, call);
        world.note("request lands", `${call.id} ${call.tool} ${JSON.stringify(outcome)}`);
        if (this.#tasks.size > 0 && world.strikes("crash after a send", call.id)) this.#crash();
        world.later(() => report(outcome));
      },
    };
    task.isWrite = call.request.effect === "write";
    task.abort = () => {
      if (world.random.chance(0.3) && world.pending.delete(pending))
        report(error("cancelled", true));
    };
    world.ledger.requests.push({ call, stored: this.#row.events.length });
    world.pending.add(pending);
    if (world.faults > 0 && world.random.chance(0.15)) {
      world.later(() => task.input || report(error("timeout", false)));
    }
  }

  #finish(task: Task, input: Input): void {
    if (!task.input && [...this.#tasks.values()].includes(task)) {
      task.input = input;
      this.#awake = true;
    } else if (task.isWrite) {
      this.#recordLate(input);
    }
  }

  #recordLate(input: Input): void {
    if (input.type !== "reply" || (input.outcome.type === "error" && !input.outcome.notApplied))
      return;
    this.#world.later(() => {
      if (!this.#dead && this.#world.command(this.#row, input))
        this.#world.note("late reply recorded");
    });
  }

  #leave(): void {
    const tasks = [...this.#tasks.values()];
    this.#tasks.clear();
    this.#world.workers.delete(this);
    for (const { input, isWrite, abort } of tasks) {
      if (!input) abort?.();
      else if (isWrite) this.#recordLate(input);
    }
  }

  #crash(): void {
    this.#dead = true;
    this.#lapse();
    this.#leave();
  }

  #lapse(): void {
    if (this.#row.lease === "held" && this.#row.epoch === this.#epoch) this.#row.lease = "lapsed";
  }
}

function advance(state: RunState, inputs: Input[], ctx: StepContext, leaving: boolean): Change {
  let change: Change = { state, records: noRecords(), effects: [] };
  for (const input of inputs) {
    const applied = apply(change.state, input, ctx);
    if (applied instanceof Problem) throw applied;
    change = combine(change, applied);
  }
  return leaving ? change : combine(change, next(change.state, ctx));
}
