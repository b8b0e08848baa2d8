import { runSql } from "../../support/storage.ts";
import { startCountersign } from "../countersign.ts";
import { figure, interleave, ratio, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const STORED = `
  select sum(pg_total_relation_size(oid))::float8 as bytes from pg_class
  where relkind = 'r' and relnamespace = 'public'::regnamespace`;

/** What a long run costs against a short one, in time and in tables and indexes on disk. */
export async function growth(stage: Stage): Promise<void> {
  const subject = await startCountersign(stage);
  const database = String(subject.env.DATABASE_URL);
  const stored = async (): Promise<number> => {
    await runSql(database, "vacuum full");
    return (await runSql(database, STORED))[0].bytes;
  };
  const bytesPerRun = async (runs: number, steps: number) => {
    const before = await stored();
    await stage.time(subject, { runs, concurrency: 20, steps });
    return ((await stored()) - before) / runs;
  };
  await bytesPerRun(20, 10);
  const bytes = [await bytesPerRun(400, 10), await bytesPerRun(40, 100)] as const;

  const msPerStep = (runs: number, steps: number) => async () =>
    (await stage.time(subject, { runs, concurrency: 1, steps })) / (runs * steps);
  const [short = [], long = []] = await interleave(5, [msPerStep(20, 10), msPerStep(2, 100)]);
  table(
    "A long run against a short one",
    ["", "10 steps", "100 steps", "Ratio"],
    [
      [
        "KB stored a run",
        figure(bytes[0] / 1024),
        figure(bytes[1] / 1024),
        ratio([bytes[1]], [bytes[0]]),
      ],
      ["ms a step", spread(short), spread(long), ratio(long, short)],
    ],
  );
  await subject.close();
}
