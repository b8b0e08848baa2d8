import { cpus } from "node:os";
import { startCountersign, startProcess } from "../countersign.ts";
import { interleave, median, ratio, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const SLOTS = 10;
const WAVES = 2;
const MODEL_DELAYS_MS = [1000, 250];

/**
 * Runs a second with one worker and with four, when each has few slots. All of them share this
 * machine, so the processors' load is shown too: it tells whether the slots alone were the limit.
 */
export async function workers(stage: Stage): Promise<void> {
  const rows = [];
  for (const modelDelayMs of MODEL_DELAYS_MS) {
    const single = await deploy(stage, 1, modelDelayMs);
    const several = await deploy(stage, 4, modelDelayMs);
    await interleave(1, [single.rate, several.rate]);
    const [one = [], four = []] = await interleave(3, [single.rate, several.rate]);
    const busy = `${Math.round(100 * median(several.loads.slice(1)))}%`;
    rows.push([`${modelDelayMs} ms`, spread(one), spread(four), ratio(four, one), busy]);
    await Promise.all([single.close(), several.close()]);
  }
  table(
    `Runs/s on workers of ${SLOTS} slots`,
    ["The model takes", "1 worker", "4 workers", "Ratio", "Processors busy, with 4"],
    rows,
  );
}

const idleMsPerCore = () => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;

async function deploy(stage: Stage, count: number, modelDelayMs: number) {
  const subject = await startCountersign(stage, { role: "api", modelDelayMs });
  const env = { ...subject.env, COUNTERSIGN_CONCURRENCY: String(SLOTS) };
  const started = await Promise.all(
    Array.from({ length: count }, () => startProcess(env, "worker")),
  );
  const runs = count * SLOTS * WAVES;
  const loads: number[] = [];
  return {
    loads,
    async rate() {
      const idleBefore = idleMsPerCore();
      const ms = await stage.time(subject, { runs, concurrency: runs, steps: 10 });
      loads.push(1 - (idleMsPerCore() - idleBefore) / ms);
      return (runs * 1000) / ms;
    },
    close: () => Promise.all([subject, ...started].map((each) => each.close())),
  };
}
