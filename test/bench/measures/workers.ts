import { startCountersign, startProcess } from "../countersign.ts";
import { interleave, ratio, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";

const SLOTS = 10;
const WAVES = 3;

/** Runs a second with one worker and with four, when each has few slots and the model is slow enough that the cores are not the limit. */
export async function workers(stage: Stage): Promise<void> {
  const deployments = [await deploy(stage, 1), await deploy(stage, 4)];
  const samplers = deployments.map(({ rate }) => rate);
  await interleave(1, samplers);
  const [one = [], four = []] = await interleave(5, samplers);
  table(
    `Workers of ${SLOTS} slots, on a model that takes 250 ms`,
    ["", "1 worker", "4 workers", "Ratio"],
    [["Runs/s", spread(one), spread(four), ratio(four, one)]],
  );
  await Promise.all(deployments.map(({ close }) => close()));
}

async function deploy(stage: Stage, count: number) {
  const subject = await startCountersign(stage, { role: "api", modelDelayMs: 250 });
  const env = { ...subject.env, COUNTERSIGN_CONCURRENCY: String(SLOTS) };
  const started = await Promise.all(
    Array.from({ length: count }, () => startProcess(env, "worker")),
  );
  const runs = count * SLOTS * WAVES;
  return {
    rate: async () =>
      (runs * 1000) / (await stage.time(subject, { runs, concurrency: runs, steps: 10 })),
    close: () => Promise.all([subject, ...started].map((each) => each.close())),
  };
}
