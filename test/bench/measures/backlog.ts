import { runSql } from "../../support/storage.ts";
import { body, doRun, PRINCIPAL, startCountersign } from "../countersign.ts";
import { figure, interleave, median, ratio, spread, table } from "../report.ts";
import { cloneRun } from "../seed.ts";
import type { Stage } from "../stage.ts";
import { taskOf } from "../workload.js";

const STORED = 1_000_000;
/** A round of lists takes a tenth of a second, so that a few of them would measure the machine's drift. */
const LIST_ROUNDS = 101;
const LISTS = [
  "/v1/runs",
  "/v1/runs?status=waiting",
  "/v1/approvals?status=pending",
  "/v1/threads",
];

type Subject = Awaited<ReturnType<typeof startCountersign>>;

/** Speed on a database with a million runs, a tenth of them waiting for approval, against one a tenth the size. */
export async function backlog(stage: Stage): Promise<void> {
  const subjects = await Promise.all([STORED / 10, STORED].map((runs) => filled(stage, runs)));
  await stage.checkpoint();
  const rate = (subject: Subject) => async () =>
    (3000 * 1000) / (await stage.time(subject, { runs: 300, concurrency: 50, steps: 10 }));
  const row = (name: string, [small = [], large = []]: number[][]) => [
    name,
    spread(small),
    spread(large),
    ratio(large, small),
  ];

  const lists = [];
  for (const path of LISTS) {
    const samplers = subjects.map((subject) => () => listMs(subject, path));
    await interleave(2, samplers);
    lists.push(row(`ms for \`${path}\``, await interleave(LIST_ROUNDS, samplers)));
  }
  await interleave(2, subjects.map(rate));
  const steps = row("Steps/s", await interleave(7, subjects.map(rate)));
  table(
    "A full database",
    ["", `${figure(STORED / 10)} runs`, `${figure(STORED)} runs`, "Ratio"],
    [steps, ...lists],
  );
  await Promise.all(subjects.map((subject) => subject.close()));
}

async function filled(stage: Stage, runs: number): Promise<Subject> {
  const subject = await startCountersign(stage);
  const database = String(subject.env.DATABASE_URL);
  const completed = await doRun(subject.api, taskOf("old", 0));
  const waiting = await doRun(subject.api, taskOf("held", 1), { ...PRINCIPAL, roles: ["held"] });
  await Promise.all([
    cloneRun(database, completed, runs * 0.9, 0),
    cloneRun(database, waiting, runs * 0.1, 1),
  ]);
  await runSql(database, "vacuum analyze");
  return subject;
}

async function listMs({ api }: Subject, path: string): Promise<number> {
  const times = [];
  for (let count = 0; count < 15; count++) {
    const startedAt = performance.now();
    if (body(await api.get(path)).data.length !== 100) throw new Error(`${path} gave a short page`);
    times.push(performance.now() - startedAt);
  }
  return median(times);
}
