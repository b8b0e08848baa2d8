import { runSql } from "../../support/storage.ts";
import { startCountersign } from "../countersign.ts";
import { processorMs } from "../processor.ts";
import { spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const ROUND = { runs: 500, concurrency: 50, steps: 10 };
const ROUNDS = 5;
/** Those that come and go, as this query's own does, cannot be read at both ends of a round. */
const LASTING =
  "select pid from pg_stat_activity where pid <> pg_backend_pid() and backend_type is distinct from 'autovacuum worker'";

/** Processor time for a step at full load. */
export async function cost(stage: Stage): Promise<void> {
  const subject = await startCountersign(stage);
  async function used() {
    const servers = await runSql(String(subject.env.DATABASE_URL), LASTING);
    const pids: number[] = [subject.service.pid, ...servers.map(({ pid }) => pid)];
    return new Map(pids.map((pid) => [pid, processorMs(pid)]));
  }
  await stage.time(subject, ROUND);
  const service: number[] = [];
  const database: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await used();
    await stage.time(subject, ROUND);
    const [own = 0, ...servers] = [...(await used())].map(
      ([pid, ms]) => (ms - (before.get(pid) ?? 0)) / (ROUND.runs * ROUND.steps),
    );
    service.push(own);
    database.push(servers.reduce((sum, ms) => sum + ms, 0));
  }
  table(
    "What a step costs",
    ["", "The service", "PostgreSQL"],
    [["ms of processor time", spread(service), spread(database)]],
  );
  await subject.close();
}
