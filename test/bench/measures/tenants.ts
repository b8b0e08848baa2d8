import { runSql } from "../../support/storage.ts";
import { doRun, PRINCIPAL, startCountersign } from "../countersign.ts";
import { figure, interleave, ratio, spread, table } from "../report.ts";
import { cloneIntoTenants } from "../seed.ts";
import type { Round, Stage } from "../stage.ts";
import { taskOf } from "../workload.js";

const OTHERS = 10_000;
const STEPS = 10;

/** One tenant's speed beside many that each have a run waiting for approval. */
export async function tenants(stage: Stage): Promise<void> {
  const subjects = await Promise.all([0, OTHERS].map((others) => beside(stage, others)));
  async function row(name: string, round: Round) {
    const samplers = subjects.map(
      (subject) => async () => (round.runs * STEPS * 1000) / (await stage.time(subject, round)),
    );
    await interleave(2, samplers);
    const [alone = [], among = []] = await interleave(7, samplers);
    return [name, spread(alone), spread(among), ratio(among, alone)];
  }
  table(
    "Many tenants",
    ["Steps/s", "Alone", `Among ${figure(OTHERS)}`, "Ratio"],
    [
      await row("50 runs at once", { runs: 150, concurrency: 50, steps: STEPS }),
      await row("One run at a time", { runs: 15, concurrency: 1, steps: STEPS }),
    ],
  );
  await Promise.all(subjects.map((subject) => subject.close()));
}

async function beside(stage: Stage, others: number) {
  const subject = await startCountersign(stage);
  const database = String(subject.env.DATABASE_URL);
  const waiting = await doRun(subject.api, taskOf("held", 1), { ...PRINCIPAL, roles: ["held"] });
  await cloneIntoTenants(database, waiting, others);
  await runSql(database, "vacuum analyze");
  return subject;
}
