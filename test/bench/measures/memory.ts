import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { runSql } from "../../support/storage.ts";
import { startCountersign, startProcess } from "../countersign.ts";
import { figure, median, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const IN_FLIGHT = 2000;
const STEPS = 10;
/** Memory rises for the first minute, while the worker fills: over 100,000 steps must follow that. */
const TOTAL_STEPS = 200_000;
const HELD = "select count(*)::int from runs where status = 'running'";
const HEAP_PROBE = join(import.meta.dirname, "../heap.cjs");
const FIFTHS = [0, 1, 2, 3, 4];

const residentMb = (pid: number | undefined) =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** One worker's resident memory while it holds many runs that wait on a slow model. */
export async function memory(stage: Stage): Promise<void> {
  const subject = await startCountersign(stage, { role: "api", modelDelayMs: 2000 });
  const worker = await startProcess(
    {
      ...subject.env,
      COUNTERSIGN_CONCURRENCY: String(IN_FLIGHT),
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(HEAP_PROBE)}`,
    },
    "worker",
  );
  const samples: number[] = [];
  const held: number[] = [];
  const timer = setInterval(async () => {
    samples.push(residentMb(worker.pid));
    held.push((await runSql(String(subject.env.DATABASE_URL), HELD))[0].count);
  }, 2000);
  const startedAt = Date.now();
  const ms = await stage
    .time(subject, { runs: TOTAL_STEPS / STEPS, concurrency: IN_FLIGHT, steps: STEPS })
    .finally(() => clearInterval(timer));

  const fifth = (index: number) =>
    samples.slice((samples.length * index) / 5, (samples.length * (index + 1)) / 5);
  const collections = [...worker.output.stderr.matchAll(/^heap (\d+) (\d+)$/gm)];
  const heaps = FIFTHS.map((index) =>
    collections
      .filter(([, at]) => Math.floor((5 * (Number(at) - startedAt)) / ms) === index)
      .map(([, , bytes]) => Number(bytes) / 2 ** 20),
  );
  table(
    `${Math.round(median(held))} runs in flight (median) on one worker: ${TOTAL_STEPS} steps in ${figure(ms / 1000)} s`,
    ["Fifth of the time", ...FIFTHS.map((index) => String(index + 1)), "Peak"],
    [
      [
        "Resident MB, median",
        ...FIFTHS.map((index) => figure(median(fifth(index)))),
        figure(Math.max(...samples)),
      ],
      [
        "Heap MB after a full collection, median",
        ...heaps.map((each) => figure(median(each))),
        figure(Math.max(...heaps.flat())),
      ],
    ],
  );
  await Promise.all([worker.close(), subject.close()]);
}
