import { type Script, startTestkit, type Testkit } from "@countersign/testkit";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { Api, Reply, Tenant } from "./api.ts";

export const ALLOW_ALL = { rules: [{ id: "all", decision: "allow" }] };
export const PRINCIPAL = { id: "u_1", roles: ["support"] };

type Fields = Record<string, unknown>;

export interface ScenarioOptions {
  /** The script of the model `main`, which the agent `main` uses. */
  script: Script;
  /** By name. `description` and `parameters` are filled in if left out. */
  tools?: Record<string, Fields>;
  /** Fields of the agent `main`. It has all of `tools` unless it says otherwise. */
  agent?: Fields;
  model?: Fields;
  /** Allows everything if left out; null keeps a new tenant's policy. */
  policy?: Fields | null;
  /** More of `PUT /v1/config`. Its `models` and `agents` are added to `main`. */
  config?: Record<string, Fields>;
  /** The tenant's. */
  limits?: Fields;
}

/** The body of a reply that must have succeeded. */
export function ok({ status, text, body }: Reply) {
  if (status >= 300) throw new Error(`The service answered ${status}: ${text}`);
  return body;
}

/**
 * A testkit for the tests of one file, and `setUp`, which makes a tenant with one agent on a
 * scripted model. A test fails if that model had to refuse a request, as a provider would.
 */
export function useScenarios(service: { newTenant(limits?: object): Promise<Tenant> }) {
  let kit: Testkit;
  const models: { refusals: unknown[] }[] = [];
  beforeAll(async () => {
    kit = await startTestkit();
  });
  afterAll(() => kit.close());
  afterEach(() => expect(models.splice(0).flatMap(({ refusals }) => refusals)).toEqual([]));

  async function setUp({
    script,
    tools = {},
    policy = ALLOW_ALL,
    config,
    ...options
  }: ScenarioOptions) {
    const api = await service.newTenant(options.limits);
    const model = kit.model(script);
    models.push(model);
    const described = Object.entries(tools).map(([name, tool]) => [
      name,
      { description: name, parameters: { type: "object" }, ...tool },
    ]);
    const agent = {
      model: "main",
      instructions: "Help the user.",
      tools: Object.keys(tools),
      ...options.agent,
    };
    ok(
      await api.put("/v1/config", {
        ...config,
        models: { main: { ...model.config, ...options.model }, ...config?.models },
        agents: { main: agent, ...config?.agents },
        tools: Object.fromEntries(described),
        ...(policy && { policy }),
      }),
    );
    return { api, model, ...runsOf(api) };
  }

  return {
    setUp,
    get kit() {
      return kit;
    },
  };
}

/** Shorthands for the routes of runs. All of them throw unless the service answers 2xx. */
export function runsOf(api: Api) {
  const request = (fields?: Fields) => ({
    agent: "main",
    input: "Go.",
    principal: PRINCIPAL,
    ...fields,
  });
  const list = (part: string) => async (run: { id: string }) =>
    ok(await api.get(`/v1/runs/${run.id}/${part}?limit=1000`)).data;
  return {
    request,
    /** Returns at once. */
    start: async (fields?: Fields) => ok(await api.post("/v1/runs", request(fields))),
    /** Returns when the run waits or ends. */
    run: async (fields?: Fields) => ok(await api.post("/v1/runs?wait=25s", request(fields))),
    settled: async (run: { id: string }) => ok(await api.get(`/v1/runs/${run.id}?wait=25s`)),
    calls: list("tool-calls"),
    messages: list("messages"),
    events: list("events"),
  };
}
