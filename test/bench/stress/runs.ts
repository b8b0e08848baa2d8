import { setTimeout as delay } from "node:timers/promises";
import type { Api } from "../../support/api.ts";
import { body, PRINCIPAL } from "../countersign.ts";
import type { Outcome } from "./row.ts";

interface Run {
  id: string;
  status: string;
  stop: { code: string; message: string } | null;
}

const ENDED = ["completed", "failed", "cancelled"];
const SENDERS = 20;

/** The body of a request for a run, as text, so that a large one is serialised only once. */
export const runRequest = (fields: object = {}) =>
  JSON.stringify({ agent: "main", input: "Do the task.", principal: PRINCIPAL, ...fields });

/** Obeys `Retry-After` as the SDK does, since a service under load may shed a request. */
export async function startRun(api: Api, request = runRequest(), query = ""): Promise<Run> {
  for (;;) {
    const reply = await api.post(`/v1/runs${query}`, request);
    const seconds = reply.headers["retry-after"];
    if (reply.status < 400 || !seconds) return body(reply);
    await delay(Number(seconds) * 1000);
  }
}

async function waitForEnd(api: Api, started: Run): Promise<Run> {
  let run = started;
  while (!ENDED.includes(run.status)) {
    // The API answers at once for a waiting run, so the pause prevents a busy loop.
    if (run.status === "waiting") await delay(200);
    run = body(await api.get(`/v1/runs/${run.id}?wait=30s`));
  }
  return run;
}

export const runToEnd = async (api: Api, request = runRequest()) =>
  waitForEnd(api, await startRun(api, request, "?wait=30s"));

/** Throws unless the run completes. */
export async function completeRun(api: Api, request = runRequest()): Promise<Run> {
  const run = await runToEnd(api, request);
  if (run.status === "completed") return run;
  throw new Error(`A run ended with ${run.stop?.code}: ${run.stop?.message}`);
}

/** Starts all the runs, and then waits for one at a time, which costs the API least. */
export async function completeRuns(
  api: Api,
  count: number,
  request = runRequest(),
): Promise<Outcome> {
  const runs: Run[] = [];
  let sent = 0;
  async function send() {
    while (sent++ < count) runs.push(await startRun(api, request));
  }
  await Promise.all(Array.from({ length: SENDERS }, send));
  const codes: (string | undefined)[] = [];
  for (const run of runs) codes.push((await waitForEnd(api, run)).stop?.code);
  const counts = [...new Set(codes)].map(
    (code) => `${codes.filter((each) => each === code).length} ${code}`,
  );
  return { met: codes.every((code) => code === "completed"), text: counts.join(", ") };
}

export async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number }> {
  const startedAt = performance.now();
  const value = await work();
  return { value, ms: performance.now() - startedAt };
}
