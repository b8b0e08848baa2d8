/** Countersign as users run it: the bundle, through its HTTP API, on PostgreSQL and Redis. */
import type { Api } from "../support/api.ts";
import { spawnService } from "../support/cli.ts";
import type { Env } from "../support/storage.ts";
import type { Stage } from "./stage.ts";
import { INSTRUCTIONS, runJobs, TOOL } from "./workload.js";

export const PRINCIPAL = { id: "u_1", roles: ["operator"], attributes: { region: "eu" } };

/** Twenty rules, all in scope of the tool, so that every call evaluates every one. */
const RULES = [
  { id: "operators", when: '"operator" in principal.roles && args.step >= 0', decision: "allow" },
  { id: "held", when: '"held" in principal.roles', decision: "require_approval" },
  ...Array.from({ length: 6 }, (_, n) => [
    { id: `late-${n}`, when: `args.step > ${1000 + n}`, decision: "require_approval" },
    {
      id: `region-${n}`,
      when: `principal.attributes.region == "x${n}" && run.tainted`,
      decision: "deny",
    },
    {
      id: `planted-${n}`,
      when: `seen_in.job == "untrusted" || args.job.startsWith("bad${n}")`,
      decision: "deny",
    },
  ]).flat(),
];

export function body({ status, text, body }: Awaited<ReturnType<Api["get"]>>) {
  if (status >= 300) throw new Error(`The service answered ${status}: ${text}`);
  return body;
}

export type Config = ReturnType<typeof configOf>;

export function configOf({ worldUrl }: Stage, modelDelayMs = 0) {
  const { name, ...tool } = TOOL;
  return {
    secrets: { model_key: { value: "bench-model-key" } },
    models: {
      scripted: {
        base_url: `${worldUrl}/model/${modelDelayMs}`,
        model: "scripted",
        api_key: { secret: "model_key" },
        stream: false,
      },
    },
    // A write, so that each call's intent is committed before it is sent.
    tools: {
      [name]: { ...tool, effect: "write", executor: { type: "http", url: `${worldUrl}/tool` } },
    },
    agents: {
      bench: {
        model: "scripted",
        instructions: INSTRUCTIONS,
        tools: [name],
        limits: { steps: 200 },
      },
    },
    policy: { rules: RULES },
  };
}

export async function configure(api: Api, stage: Stage, modelDelayMs = 0): Promise<void> {
  body(await api.put("/v1/config", configOf(stage, modelDelayMs)));
}

export async function doRun(api: Api, input: string, principal = PRINCIPAL) {
  let run = body(await api.post("/v1/runs?wait=120s", { agent: "bench", input, principal }));
  while (run.status === "queued" || run.status === "running")
    run = body(await api.get(`/v1/runs/${run.id}?wait=120s`));
  return run;
}

export const doJobs = (api: Api, round: object): Promise<number> =>
  runJobs(round, async (_job: string, task: string) => (await doRun(api, task)).output);

export const startProcess = (env: Env, role?: "api" | "worker", bundle?: string) =>
  spawnService(
    { ...env, PORT: undefined, LOG_LEVEL: "info" },
    { built: !bundle, bundle, args: role ? ["serve", "--role", role] : ["serve"] },
  );

export async function startCountersign(
  stage: Stage,
  options: { env?: Env; role?: "api"; modelDelayMs?: number; bundle?: string } = {},
) {
  const env = { ...(await stage.newDatabase()), ...options.env };
  const service = await startProcess(env, options.role, options.bundle);
  const api = await service.newTenant();
  await configure(api, stage, options.modelDelayMs);
  return {
    name: options.bundle ?? "Countersign",
    env,
    service,
    api,
    run: (round: object) => doJobs(api, round),
    close: service.close,
  };
}

/** This build, and the others that `BENCH_BUILDS` names by their `dist/countersign.js`, separated by commas. */
export async function startBuilds(stage: Stage) {
  const builds = [await startCountersign(stage)];
  for (const bundle of process.env.BENCH_BUILDS?.split(",") ?? []) {
    builds.push(await startCountersign(stage, { bundle }));
  }
  return builds;
}
