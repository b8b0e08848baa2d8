import { outcomeOf, wasReplayed } from "@countersign/gate";
import { runSchedule } from "./schedule.ts";
import type { World } from "./world.ts";

/** How often each kind of thing happened, which shows what the schedules reached. */
export type Tally = Record<string, number>;

/** Runs the schedules of these seeds, and throws at the first that breaks a promise. */
export function simulate(first: number, count: number): Tally {
  const tally: Tally = {};
  for (let seed = first; seed < first + count; seed++) {
    const { world, error } = runSchedule(seed);
    if (error) {
      const message = `Seed ${seed}: ${error.message}. To trace it: npm run simulate -- --seed ${seed}`;
      throw new Error(message, { cause: error });
    }
    for (const what of happenings(world)) tally[what] = (tally[what] ?? 0) + 1;
  }
  return tally;
}

function* happenings({ trace, store, ledger }: World): Generator<string> {
  for (const { what } of trace) yield what;
  for (const { tool } of ledger.effects) yield tool === "undo" ? "write undone" : "write done";
  for (const { run, events } of store.rows) {
    yield run.parent ? "child run" : "run";
    for (const { event } of events) {
      if (event.type === "approval.edited" || event.type === "tool_call.held") yield event.type;
      if (event.data.includes('"settled_by":"reconcile"')) yield "reconciled";
    }
  }
  for (const call of store.calls()) {
    const error = outcomeOf(call)?.error;
    if (wasReplayed(call))
      yield call.checks.duplicateOf ? "duplicate replayed" : "operation replayed";
    if (call.request.effect === "write" && call.attempts.count > 1) yield "write sent again";
    if (error) yield `call ends with ${error.code}`;
  }
}
