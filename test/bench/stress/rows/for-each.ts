import { figure } from "../../report.ts";
import { configure, modelAt, toolAt } from "../config.ts";
import type { Context, Outcome, Row } from "../row.ts";
import { completeRun, runRequest } from "../runs.ts";
import { answer, asksForSummary } from "../scripted-model.ts";

const SAMPLE = 100;
/** The two samples cannot be interleaved, so the target leaves room for the machine's drift. */
const MAX_RATIO = 2;

const shared = { sizes: { small: 1000 }, deadlineSeconds: () => 120 };

export const forEachWrites: Row = {
  ...shared,
  name: "for-each-writes",
  title: (items) => `A \`for_each\` of ${items} writes`,
  async run(context, items) {
    const times: number[] = [];
    const save = context.serve(() => ({ saved: times.push(performance.now()) }));
    const step = { id: "each", tool: "save", for_each: "input.items", arguments: { n: "item" } };
    await configure(context, {
      tools: { save: toolAt(save, "write") },
      agent: { workflow: [step] },
    });
    return compareEnds(context, items, times);
  },
};

export const forEachLoop: Row = {
  ...shared,
  name: "for-each-loop",
  title: (items) => `A \`for_each\` of ${items} items in a loop step`,
  async run(context, items) {
    const times: number[] = [];
    const model = context.serve((request) =>
      answer(
        asksForSummary(request)
          ? "Earlier items are done."
          : `Item ${times.push(performance.now())} is done.`,
      ),
    );
    const step = { id: "each", loop: true, instructions: "Handle it.", for_each: "input.items" };
    // The items share a conversation, so without a window the prompt itself would grow with each.
    await configure(context, {
      model: modelAt(model, { context_window: 8000 }),
      agent: { workflow: [step] },
    });
    return compareEnds(context, items, times);
  },
};

/** `times` gets an entry when an item's request arrives. */
async function compareEnds({ api }: Context, items: number, times: number[]): Promise<Outcome> {
  const run = (length: number) =>
    completeRun(api, runRequest({ input: { items: Array.from({ length }, (_, n) => n) } }));
  // A cold process would make the first items look slow.
  await run(SAMPLE);
  times.length = 0;
  await run(items);
  const msEach = (from: number) => (Number(times[from + SAMPLE]) - Number(times[from])) / SAMPLE;
  const [first, last] = [msEach(0), msEach(times.length - SAMPLE - 1)];
  return {
    met: times.length === items && last <= MAX_RATIO * first,
    text: `${times.length} items: ${figure(last)} ms each for the last ${SAMPLE}, ${figure(first)} for the first (${figure(last / first)}×)`,
  };
}
