import { figure, interleave, median } from "../../report.ts";
import { startConversation } from "../conversation.ts";
import type { Context, Outcome, Row } from "../row.ts";
import { timed } from "../runs.ts";
import { MB } from "../text.ts";

const YOUNG_TURN = 10;
/** Turns on each side of the one compared, so that a sample spans several compactions. */
const MARGIN = 7;
const MAX_RATIO = 2;

export const longThread: Row = {
  name: "long-thread",
  sizes: { small: 60, large: 600 },
  title: (turn) => `Turn ${turn} of a compacted thread, against turn ${YOUNG_TURN}`,
  deadlineSeconds: (turn) => 60 + turn / 5,
  countsBytes: true,
  run: compareTurns,
};

export const thousandTurns: Row = { ...longThread, name: "turn-1000", sizes: { large: 1000 } };

export const largeThread: Row = {
  name: "large-thread",
  sizes: { small: 5, large: 50 },
  title: (turns) => `${turns} more turns of a 60 MB thread`,
  deadlineSeconds: (turns) => 90 + turns,
  countsBytes: true,
  async run(context, turns) {
    const { takeTurn } = await startConversation(context);
    const orders = [];
    while (orders.length < 12) orders.push(await takeTurn("large", { resultBytes: 5 * MB }));
    const costs = [];
    while (costs.length < turns) costs.push(await costOf(context, () => takeTurn("large")));
    const usual = medianOf(costs);
    // The first order's provenance lies far outside the model's view, in one large result.
    const far = await costOf(context, () => takeTurn("large", { order: String(orders[0]) }));
    return {
      met: usual.bytes < MB && far.bytes < 5 * MB + MB,
      text: `A turn takes ${describe(usual)}; one that uses a value of the first result, ${describe(far)}`,
    };
  },
};

interface Cost {
  ms: number;
  bytes: number;
}

async function compareTurns(context: Context, oldTurn: number): Promise<Outcome> {
  const { takeTurn, summaries } = await startConversation(context);
  for (let turn = 1; turn < oldTurn - MARGIN; turn++) await takeTurn("old");
  for (let turn = 1; turn < YOUNG_TURN - MARGIN; turn++) await takeTurn("young");
  const costs = { young: [] as Cost[], old: [] as Cost[] };
  const sampler = (thread: keyof typeof costs) => async () =>
    costs[thread].push(await costOf(context, () => takeTurn(thread)));
  await interleave(2 * MARGIN + 1, [sampler("young"), sampler("old")]);
  const [young, old] = [medianOf(costs.young), medianOf(costs.old)];
  const ratios = [old.ms / young.ms, old.bytes / young.bytes];
  return {
    met: summaries() > 0 && ratios.every((ratio) => ratio <= MAX_RATIO),
    text: `${describe(old)}, against ${describe(young)} (${ratios.map((ratio) => `${figure(ratio)}×`).join(", ")}); ${summaries()} summaries`,
  };
}

/** The bytes include what the sweeper and the quiet tenant read meanwhile. */
async function costOf({ deployment }: Context, turn: () => Promise<unknown>): Promise<Cost> {
  const before = deployment.bytesRead();
  const { ms } = await timed(turn);
  return { ms, bytes: deployment.bytesRead() - before };
}

const medianOf = (costs: Cost[]): Cost => ({
  ms: median(costs.map(({ ms }) => ms)),
  bytes: median(costs.map(({ bytes }) => bytes)),
});

const describe = ({ ms, bytes }: Cost) => `${figure(ms)} ms and ${figure(bytes / 1000)} kB read`;
