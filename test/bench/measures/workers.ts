import { startCountersign, startProcess } from "../countersign.ts";
import { interleave, ratio, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const SLOTS = 10;
const WAVES = 3;

/** Runs a second with one worker and with four, when each has few slots and the model is slow enough that the cores are not the limit. */
export async function workers(stage: Stage): Promise<void> {
  const subject = await startCountersign(stage, { role: "api", modelDelayMs: 250 });
  const startWorker = () =>
    startProcess({ ...subject.env, COUNTERSIGN_CONCURRENCY: String(SLOTS) }, "worker");
  const started = [];
  const rates: number[][] = [];
  for (const count of [1, 4]) {
    while (started.length < count) started.push(await startWorker());
    const runs = count * SLOTS * WAVES;
    const rate = async () =>
      (runs * 1000) / (await stage.time(subject, { runs, concurrency: runs, steps: 10 }));
    await rate();
    rates.push(...(await interleave(3, [rate])));
  }
  const [one = [], four = []] = rates;
  table(
    `Workers of ${SLOTS} slots, on a model that takes 250 ms`,
    ["", "1 worker", "4 workers", "Ratio"],
    [["Runs/s", spread(one), spread(four), ratio(four, one)]],
  );
  await Promise.all([subject, ...started].map((each) => each.close()));
}
