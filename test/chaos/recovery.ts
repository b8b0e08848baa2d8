/** `npm run chaos:recovery` times the way back from one fault at a time, at the default lease. */
import { setTimeout as delay } from "node:timers/promises";
import { sequence, stalled, startTestkit } from "@countersign/testkit";
import { createApi } from "../support/api.ts";
import { ADMIN_KEY } from "../support/storage.ts";
import { createClient } from "./client.ts";
import { type Member, startCluster } from "./cluster.ts";
import { printTable, runScript } from "./script.ts";

const LEASE_MS = 15_000;
const SAMPLES = 20;
const RUN = { agent: "main", input: "Go.", principal: { id: "u_1" } };

async function time(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return Math.round(performance.now() - startedAt);
}

/** The median and the longest. The pauses keep the samples out of step with any sweep. */
async function sample(work: () => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  while (times.length < SAMPLES) times.push(await delay(13 * times.length).then(() => time(work)));
  times.sort((a, b) => a - b);
  return `${times[SAMPLES / 2]}, ${times.at(-1)}`;
}

await runScript(300_000, async (onClose) => {
  const cluster = await startCluster({ leaseMs: LEASE_MS, each: 1 }, onClose);
  const { postgres, redis, apis } = cluster;
  let worker = cluster.workers[0] as Member;
  const kit = await startTestkit({ timeoutMs: 60_000 });
  onClose(kit.close);
  const tenant = await createClient(apis, ADMIN_KEY).post("/v1/tenants", { name: "recovery" });
  const client = createClient(apis, tenant.api_key);

  async function script(...replies: Parameters<typeof sequence>) {
    const model = kit.model([sequence(...replies)]);
    const agents = { main: { model: "main", instructions: "Answer." } };
    await client.put("/v1/config", { models: { main: model.config }, agents });
    return model;
  }

  /** Strikes the worker that waits for a run's model, and times how soon a second one asks again. */
  async function handOver(signal: "SIGKILL" | "SIGTERM"): Promise<number> {
    const model = await script(stalled(), "Done.");
    await client.post("/v1/runs", RUN);
    await model.received(1);
    const holder = worker;
    worker = await cluster.add("worker");
    const [ms] = await Promise.all([time(() => model.received(2)), holder.close(signal)]);
    return ms;
  }

  async function pickUp(): Promise<string> {
    const model = await script(...Array<string>(SAMPLES).fill("Done."));
    return sample(() =>
      Promise.all([model.received(model.requests.length + 1), client.post("/v1/runs", RUN)]),
    );
  }

  const figures: Record<string, number | string> = {
    "SIGTERM to a worker, until another has its run": await handOver("SIGTERM"),
    "SIGKILL to a worker, until another has its run": await handOver("SIGKILL"),
    "a request, until its model is asked (median, longest)": await pickUp(),
    "the same with Redis down": await redis.kill().then(pickUp),
  };
  await redis.start();

  const model = await script("Done.");
  await postgres.kill();
  const api = createApi(() => apis[0]?.url ?? "", tenant.api_key);
  figures["a 503 with PostgreSQL down (median, longest)"] = await sample(async () => {
    const { status } = await api.post("/v1/runs", RUN);
    if (status !== 503) throw new Error(`With PostgreSQL down the API answered ${status}`);
  });
  await postgres.start();
  figures["PostgreSQL back, until a new run's model is asked"] = await time(() =>
    Promise.all([model.received(1), client.post("/v1/runs", RUN)]),
  );
  printTable("Milliseconds", figures);
  return true;
});
