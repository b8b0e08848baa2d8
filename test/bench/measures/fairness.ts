import { until } from "../../support/until.ts";
import {
  body,
  configure,
  doRun,
  PRINCIPAL,
  startCountersign,
  startProcess,
} from "../countersign.ts";
import { interleave, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";
import { taskOf } from "../workload.js";

const BACKLOG = 10_000;
const LANES = 20;

/** How long a quiet tenant's run waits while another tenant's long runs fill the worker and the queue. */
export async function fairness(stage: Stage): Promise<void> {
  const subject = await startCountersign(stage, { role: "api", modelDelayMs: 500 });
  const quiet = await subject.service.newTenant();
  await configure(quiet, stage);
  const request = { agent: "bench", input: taskOf("busy", 100), principal: PRINCIPAL };
  const lane = async () => {
    for (let count = 0; count < BACKLOG / LANES; count++)
      body(await subject.api.post("/v1/runs", request));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  const worker = await startProcess(subject.env, "worker");
  await until(
    async () =>
      body(await subject.api.get("/v1/runs?status=running&limit=500")).data.length === 500,
  );

  async function msToStart(): Promise<number> {
    const run = await doRun(quiet, taskOf("quiet", 1));
    const [created, started] = body(await quiet.get(`/v1/runs/${run.id}/events?limit=2`)).data;
    return Date.parse(started.at) - Date.parse(created.at);
  }
  const [waits = []] = await interleave(40, [msToStart]);
  table(
    `One tenant has ${BACKLOG} runs of 100 steps queued`,
    ["", "ms"],
    [["Another tenant's run starts after", spread(waits)]],
  );
  await Promise.all([worker.close(), subject.close()]);
}
