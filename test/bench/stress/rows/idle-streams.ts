import { setTimeout as delay } from "node:timers/promises";
import { runSql } from "../../../support/storage.ts";
import { figure } from "../../report.ts";
import { configure, toolAt } from "../config.ts";
import { openEventStream } from "../download.ts";
import type { Context, Row } from "../row.ts";
import { runRequest, startRun, timed } from "../runs.ts";

/** An idle connection reports its counts to `pg_stat_database` up to 10 s late. */
const SETTLE_MS = 11_000;
const WINDOW_MS = 10_000;
const MAX_EXTRA_PER_SECOND = 10;
const TRANSACTIONS = `
  select (xact_commit + xact_rollback)::int as count from pg_stat_database
  where datname = current_database()`;

export const idleStreams: Row = {
  name: "idle-streams",
  sizes: { small: 100, large: 1000 },
  title: (streams) => `${streams} idle event streams, each on a waiting run`,
  deadlineSeconds: (streams) => 75 + streams / 20,
  async run(context, count) {
    const ask = toolAt("", "read", { executor: { type: "client" } });
    await configure(context, { tools: { ask }, agent: { workflow: [{ id: "ask", tool: "ask" }] } });
    const streams = [];
    while (streams.length < count) {
      const run = await startRun(context.api, runRequest(), "?wait=30s");
      streams.push((await openEventStream(context, run)).resume());
    }
    await delay(SETTLE_MS);
    const withStreams = await transactionsPerSecond(context);
    const open = streams.filter((each) => each.statusCode === 200 && !each.destroyed).length;
    for (const stream of streams) stream.destroy();
    await delay(2000);
    const idle = await transactionsPerSecond(context);
    return {
      met: open === count && withStreams - idle <= MAX_EXTRA_PER_SECOND,
      text: `${open} stayed open; ${(withStreams - idle).toFixed(1)} transactions/s above the idle ${figure(idle)}`,
    };
  },
};

/** The quiet tenant pauses, since its own transactions vary by more than the target allows. */
function transactionsPerSecond({ deployment, quiet }: Context): Promise<number> {
  const count = async () => (await runSql(deployment.database, TRANSACTIONS))[0].count;
  return quiet.pausedFor(async () => {
    const before = await count();
    const { value: after, ms } = await timed(() => delay(WINDOW_MS).then(count));
    return ((after - before) * 1000) / ms;
  });
}
