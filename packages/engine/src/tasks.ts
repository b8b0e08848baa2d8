import type { Effect, Input } from "@countersign/agent";
import type { ToolOutcome } from "@countersign/core";
import type { Call, StepContext } from "@countersign/gate";
import { retryDuringOutage } from "./outage.ts";
import type { EffectContext, Ports, SendEffect } from "./ports.ts";

type Startable = Exclude<Effect, { type: "check_key_and_quota" }>;

/** An effect that has been started. */
export interface Task {
  key: string;
  isWrite: boolean;
  /** What the run is to be told. Set when the task has finished. */
  input: Input | null;
}

const NOT_SENT: ToolOutcome = {
  type: "error",
  code: "cancelled",
  message: "The call was stopped before it was sent.",
  notApplied: true,
};

export const attemptKey = ({ id, attempts }: Call) => `${id}/${attempts.count}`;

export const sendsWrite = (effect: Effect): effect is SendEffect =>
  effect.type === "send" && effect.call.request.effect === "write";

function keyOf(effect: Startable): string {
  if (effect.type === "send") return attemptKey(effect.call);
  return effect.type === "list_sent_writes" ? effect.type : `${effect.type}/${effect.number}`;
}

function replyTo({ id, attempts }: Call, outcome: ToolOutcome): Input {
  return { type: "tool_reply", callId: id, attempt: attempts.count, outcome };
}

interface Listener {
  finished(): void;
  failed(error: unknown): void;
  /** A write's reply that the run's driver will not apply. */
  late(input: Input): void;
}

/** The effects of one run that are under way. A task stays here until its input is committed. */
export class Tasks<Step extends StepContext> {
  readonly #tasks = new Map<string, Task>();
  readonly #ports: Ports<Step>;
  readonly #listener: Listener;
  /** Tasks share these, since they are only ever stopped together. */
  readonly #controllers = { writes: new AbortController(), others: new AbortController() };

  constructor(ports: Ports<Step>, listener: Listener) {
    this.#ports = ports;
    this.#listener = listener;
  }

  get size(): number {
    return this.#tasks.size;
  }

  get hasWrite(): boolean {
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
  start(effect: Startable, { run, env }: Omit<EffectContext<Step>, "signal">): void {
    const key = keyOf(effect);
    if (this.#tasks.has(key)) return;
    const isWrite = sendsWrite(effect);
    const task: Task = { key, isWrite, input: null };
    const { signal } = isWrite ? this.#controllers.writes : this.#controllers.others;
    this.#tasks.set(key, task);
    const isWanted = () => this.#tasks.get(key) === task;
    this.#perform(effect, { run, env, signal }).then(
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

  /** Reports that writes whose intent is stored never left, which only this worker knows. */
  reportUnsent(effects: Effect[]): void {
    for (const { call } of effects.filter(sendsWrite)) this.#listener.late(replyTo(call, NOT_SENT));
  }

  /** Gives up the tasks that can simply be made again by another worker. None may start afterwards. */
  dropRepeatable(): void {
    this.remove([...this.#tasks.values()].filter(({ isWrite, input }) => !isWrite && !input));
    this.#controllers.others.abort();
  }

  /** Gives up every task. The reply to a write that has left is still awaited, and recorded late. */
  dropAll(): void {
    const tasks = [...this.#tasks.values()];
    if (tasks.length === 0) return;
    this.remove(tasks);
    for (const { isWrite, input } of tasks) if (isWrite && input) this.#listener.late(input);
    this.#controllers.others.abort();
    this.#controllers.writes.abort();
  }

  async #perform(effect: Startable, context: EffectContext<Step>): Promise<Input> {
    const { store, callModel, sendCall } = this.#ports;
    if (effect.type === "send") {
      const onLate = (late: ToolOutcome) => this.#listener.late(replyTo(effect.call, late));
      return replyTo(effect.call, await sendCall(effect, context, onLate));
    }
    if (effect.type === "list_sent_writes") {
      const list = () => store.listSentWrites(context.run.tenantId, effect.runId);
      const givesUp = () => context.signal.aborted;
      const calls = await retryDuringOutage(store.isUnavailable, list, givesUp);
      return { type: "sent_writes", calls };
    }
    const type = effect.type === "summarise" ? "summary" : "model";
    return { type, number: effect.number, ...(await callModel(effect, context)) };
  }
}
