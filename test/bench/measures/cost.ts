import { runSql } from "../../support/storage.ts";
import { startBuilds } from "../countersign.ts";
import { processorMs } from "../processor.ts";
import { interleave, ratios, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const ROUND = { runs: 500, concurrency: 50, steps: 10 };
const ROUNDS = 7;
/** Those that come and go, as this query's own does, cannot be read at both ends of a round. */
const LASTING =
  "select pid from pg_stat_activity where pid <> pg_backend_pid() and backend_type is distinct from 'autovacuum worker'";

/** Processor time for a step at full load. */
export async function cost(stage: Stage): Promise<void> {
  const builds = await startBuilds(stage);
  const service = builds.map((): number[] => []);
  const database = builds.map((): number[] => []);
  const steps = ROUND.runs * ROUND.steps;
  const samplers = builds.map((subject, index) => {
    async function used() {
      const servers = await runSql(String(subject.env.DATABASE_URL), LASTING);
      const pids: number[] = [subject.service.pid, ...servers.map(({ pid }) => pid)];
      return new Map(pids.map((pid) => [pid, processorMs(pid)]));
    }
    return async () => {
      const before = await used();
      const ms = await stage.time(subject, ROUND);
      const [own = 0, ...servers] = [...(await used())].map(
        ([pid, ms]) => (ms - (before.get(pid) ?? 0)) / steps,
      );
      service[index]?.push(own);
      database[index]?.push(servers.reduce((sum, ms) => sum + ms, 0));
      return (steps * 1000) / ms;
    };
  });
  for (const subject of builds) await stage.time(subject, ROUND);
  const rates = await interleave(ROUNDS, samplers);
  table(
    "What a step costs",
    ["", "ms in the service", "ms in PostgreSQL", "Steps/s", "Countersign's ÷ theirs"],
    builds.map(({ name }, index) => [
      name,
      ...[service, database, rates].map((samples) => spread(samples[index] ?? [])),
      index > 0 ? spread(ratios(rates[0] ?? [], rates[index] ?? [])) : "",
    ]),
  );
  await Promise.all(builds.map((subject) => subject.close()));
}
