import { apply, type Input } from "@countersign/agent";
import { Problem } from "@countersign/core";
import type { Call, StepContext } from "@countersign/gate";
import { evaluate } from "@countersign/policy";
import { validate } from "@countersign/tools";
import { Ledger } from "./ledger.ts";
import { Random } from "./random.ts";
import { type Row, Store } from "./store.ts";
import { CONFIGURATIONS, type Configuration } from "./tenant.ts";
import type { Worker } from "./worker.ts";

/** Something under way, which happens whenever the schedule picks it. */
export interface Pending {
  happen(): void;
  /** It is mostly passed over, so that much else can come between. */
  isSlow: boolean;
  /** A request that has not reached its tool, and the time by which it will have. */
  request?: { call: Call; deadline: number };
}

const TOOLS = ["refund", "credit", "ship", "notify", "mail", "sign", "lookup", "delegate"];

/** All that exists in one schedule. */
export class World {
  readonly random: Random;
  readonly store: Store;
  readonly ledger = new Ledger();
  readonly workers = new Set<Worker>();
  readonly pending = new Set<Pending>();
  /** The few tools that this schedule's model uses, so that its calls collide. */
  readonly tools: string[];
  /** From a call that the model made without knowing how an identical one ended, to that one. */
  readonly blindRepeats = new Map<string, string>();
  /** What has happened, in order. */
  readonly trace: { what: string; detail: string }[] = [];
  /** The chance of a fault wherever one can strike. */
  faults: number;
  callsLeft = 6;
  readonly #ids = new Map<string, number>();

  constructor(seed: number) {
    const random = new Random(seed);
    this.random = random;
    this.store = new Store(random.pick(CONFIGURATIONS));
    this.tools = Array.from({ length: random.between(1, 4) }, () => random.pick(TOOLS));
    this.faults = random.pick([0.01, 0.04, 0.1]);
  }

  newId = (prefix: string): string => {
    this.#ids.set(prefix, (this.#ids.get(prefix) ?? 0) + 1);
    return `${prefix}_${this.#ids.get(prefix)}`;
  };

  note(what: string, detail = ""): void {
    this.trace.push({ what, detail });
  }

  strikes(fault: string, detail = ""): boolean {
    const struck = this.faults > 0 && this.random.chance(this.faults);
    if (struck) this.note(fault, detail);
    return struck;
  }

  later(happen: () => void): void {
    this.pending.add({ happen, isSlow: this.random.chance(0.25) });
  }

  context({ catalog, authorise }: Configuration = this.store.live): StepContext {
    const { newId } = this;
    const newSalt = () => "salt";
    const catalogs = { pinned: catalog, live: catalog };
    return { now: this.store.now, newId, newSalt, ...catalogs, validate, evaluate, authorise };
  }

  /** Applies an input as the API does: under the run's lock, with no lease. Returns whether it was taken. */
  command(row: Row, input: Input): boolean {
    const loaded = this.store.load(row);
    const change = apply(loaded.state, input, this.context());
    const refused = change instanceof Problem;
    this.note(
      refused ? `${input.type} refused` : input.type,
      `${row.run.id} ${JSON.stringify(input)}`,
    );
    if (refused || change.records.events.length === 0) return false;
    return this.store.commit({ change, loaded, lease: null });
  }
}
