import type { Call, Effect, Input, ToolOutcome } from "@countersign/core";
import { ask, type Surroundings } from "../effects/ask.ts";
import { send } from "../effects/send.ts";
import { listSentWrites } from "../effects/sent-writes.ts";

type Startable = Exclude<Effect, { type: "admit" }>;

export interface Task {
  key: string;
  isWrite: boolean;
  /** Set when it has finished. */
  input: Input | null;
}

const NOT_SENT: ToolOutcome = {
  type: "error",
  code: "cancelled",
  message: "The call was stopped before it was sent.",
  sure: true,
};

export const sendKey = (call: Call) => `${call.id}/${call.attempts}`;

export const sendsWrite = (effect: Effect): effect is Extract<Effect, { type: "send" }> =>
  effect.type === "send" && effect.call.effect === "write";

function keyOf(effect: Startable): string {
  if (effect.type === "send") return sendKey(effect.call);
  return effect.type === "list_sent_writes" ? effect.type : `${effect.type}/${effect.ask}`;
}

interface Listener {
  finished(): void;
  failed(error: unknown): void;
  /** A write's reply that the run's driver will not take. */
  late(input: Input): void;
}

/** The effects of one run that are under way. A task stays here until its input is committed. */
export class Tasks {
  readonly #tasks = new Map<string, Task>();
  readonly #listener: Listener;
  /** Shared by tasks, since they are only ever stopped together. */
  readonly #aborters = { writes: new AbortController(), others: new AbortController() };

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get size(): number {
    return this.#tasks.size;
  }

  get holdsWrite(): boolean {
    return [...this.#tasks.values()].some(({ isWrite }) => isWrite);
  }

  has(key: string): boolean {
    return this.#tasks.has(key);
  }

  finished(): Task[] {
    return [...this.#tasks.values()].filter(({ input }) => input);
  }

  remove(tasks: Task[]): void {
    for (const { key } of tasks) this.#tasks.delete(key);
  }

  /** Starts an effect, unless it is under way already. */
  start(effect: Startable, { runtime, run, live }: Omit<Surroundings, "signal">): void {
    const key = keyOf(effect);
    if (this.#tasks.has(key)) return;
    const isWrite = sendsWrite(effect);
    const task: Task = { key, isWrite, input: null };
    const { signal } = isWrite ? this.#aborters.writes : this.#aborters.others;
    this.#tasks.set(key, task);
    const isWanted = () => this.#tasks.get(key) === task;
    this.#perform(effect, { runtime, run, live, signal }).then(
      (input) => {
        if (isWanted()) {
          task.input = input;
          this.#listener.finished();
        } else if (task.isWrite) {
          this.#listener.late(input);
        }
      },
      (error) => isWanted() && this.#listener.failed(error),
    );
  }

  /** Says of the writes whose intent is stored that they never left, which only this worker knows. */
  forgo(effects: Effect[]): void {
    for (const { call } of effects.filter(sendsWrite)) {
      const { id, attempts } = call;
      this.#listener.late({ type: "attempt", callId: id, attempt: attempts, outcome: NOT_SENT });
    }
  }

  /** Gives up the tasks that can simply be made again by another worker. None may start afterwards. */
  dropRepeatable(): void {
    this.remove([...this.#tasks.values()].filter(({ isWrite, input }) => !isWrite && !input));
    this.#aborters.others.abort();
  }

  /** A write that has left goes on listening, and its reply is recorded late. */
  dropAll(): void {
    const tasks = [...this.#tasks.values()];
    if (tasks.length === 0) return;
    this.remove(tasks);
    for (const { isWrite, input } of tasks) if (isWrite && input) this.#listener.late(input);
    this.#aborters.others.abort();
    this.#aborters.writes.abort();
  }

  async #perform(effect: Startable, around: Surroundings): Promise<Input> {
    if (effect.type === "send") return send(around, effect, this.#listener.late);
    if (effect.type === "list_sent_writes") return listSentWrites(around, effect.runId);
    return ask(around, effect);
  }
}
