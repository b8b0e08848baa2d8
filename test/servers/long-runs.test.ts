import { hash } from "node:crypto";
import { call, textOf, together, truncated } from "@countersign/testkit";
import { afterAll, expect, it } from "vitest";

import { ok, useScenarios, useService } from "../support/index.ts";
import { startPostgres, startRedis } from "../support/servers.ts";

const [postgres, redis] = await Promise.all([startPostgres({ fsync: "off" }), startRedis()]);
afterAll(() => Promise.all([postgres.close(), redis.close()]));

const service = useService({ env: { DATABASE_URL: postgres.url, REDIS_URL: redis.url } });
const scenarios = useScenarios(service);

const SEED = 5;
const RUNS = 1000;
const STEPS = 20;

/** The same number in [0, 1) for the same names, in whatever order the runs advance. */
const chance = (...names) =>
  Number.parseInt(hash("sha256", `${SEED} ${names}`).slice(0, 8), 16) / 2 ** 32;

const PROTOCOLS = {
  tools: {
    step: (n) => call("step", { n }),
    answer: "Done.",
    broken: [call("step", '{"n": BROKEN'), truncated(call("step", '{"n":"BROKEN')), ""],
  },
  react: {
    step: (n) => `Thought: On.\nAction: step\nAction Input: {"n": ${n}}`,
    answer: "Final Answer: Done.",
    broken: ["I shall now take a BROKEN step.", 'Action: step\nAction Input: {"n": BROKEN', ""],
  },
  json: {
    step: (n) => `{"tool": "step", "arguments": {"n": ${n}}}`,
    answer: '{"answer": "Done."}',
    broken: ['{"tool": "step", "arguments": {"n": BROKEN', "A BROKEN step.", ""],
  },
};

it("completes 99% of twenty-step runs when 5% of replies are broken", {
  timeout: 600_000,
}, async () => {
  const asked = new Map();
  const spoilt = new Set();
  const count = { replies: 0, broken: 0, shownAgain: 0 };
  const playing = (protocol) => (request) => {
    const { step, answer, broken } = PROTOCOLS[protocol];
    const [run] = request.text.match(/job-\d+/);
    asked.set(run, (asked.get(run) ?? 0) + 1);
    count.replies++;
    if (request.text.includes("BROKEN")) count.shownAgain++;
    const roll = chance(run, asked.get(run));
    if (roll < 0.05) {
      count.broken++;
      spoilt.add(run);
      return broken[Math.floor((roll / 0.05) * broken.length)];
    }
    const taken = request.text.match(/took-\d+/g)?.length ?? 0;
    return taken < STEPS - 1 ? step(taken) : answer;
  };
  const names = Object.keys(PROTOCOLS);
  const byName = (make) => Object.fromEntries(names.map((name) => [name, make(name)]));
  const models = byName((name) => scenarios.kit.model(playing(name), { record: false }));
  const tool = scenarios.kit.tool(({ args }) => `took-${args.n}`, { record: false });
  const parameters = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
  const { api, request } = await scenarios.setUp({
    script: [],
    tools: { step: { executor: tool.executor, parameters } },
    config: {
      models: byName((protocol) => ({ ...models[protocol].config, protocol })),
      agents: byName((model) => ({ model, instructions: "Work.", tools: ["step"] })),
    },
  });

  const runs = [];
  let next = 0;
  const lane = async () => {
    for (let n = next++; n < RUNS; n = next++) {
      const body = request({ agent: names[n % names.length], input: `job-${n}` });
      runs.push(ok(await api.post("/v1/runs?wait=120s", body)));
    }
  };
  await Promise.all(Array.from({ length: 50 }, lane));

  const failed = runs.filter(({ output }) => output !== "Done.");
  console.info({ ...count, completed: RUNS - failed.length, neverBroken: RUNS - spoilt.size });
  expect(count.broken / count.replies).toBeCloseTo(0.05, 2);
  expect(failed.length).toBeLessThanOrEqual(RUNS / 100);
  for (const { stop } of failed) expect(stop.code).toMatch(/syntax_error_limit|model_truncated/);
  expect(count.shownAgain).toBe(0);
  expect(tool.effects).toBeGreaterThanOrEqual((RUNS - failed.length) * (STEPS - 1));
  expect(tool.effects).toBeLessThanOrEqual(RUNS * (STEPS - 1));
  expect(names.flatMap((name) => models[name].refusals)).toEqual([]);
});

it.each([1, 25])(
  "keeps a 500-step thread of %i runs within an 8,000-token window",
  { timeout: 300_000 },
  async (runs) => {
    const count = { steps: 0, summaries: 0, largest: 0, withoutTask: 0 };
    const script = ({ messages, tokens, text }) => {
      count.largest = Math.max(count.largest, tokens);
      if (textOf(messages[0]).startsWith("Summarise")) {
        count.summaries++;
        return "A summary that is far too long. ".repeat(200);
      }
      if (!text.includes("Task 0.")) count.withoutTask++;
      const n = ++count.steps;
      if (n % (500 / runs) === 0) return "Done.";
      const look = (part) => call("look", { size: Math.ceil(chance(n, part) ** 6 * 30_000), n });
      return n % 10 === 3 ? together(look(1), look(2), call("pay", { n })) : look(1);
    };
    const provider = scenarios.kit.model(script, { contextWindow: 8000, record: false });
    const look = scenarios.kit.tool(({ args }) => "word ".repeat(args.size).slice(0, args.size));
    const pay = scenarios.kit.tool();
    const { api, request } = await scenarios.setUp({
      script: [],
      model: { ...provider.config, context_window: 8000 },
      tools: { look: { executor: look.executor, effect: "read" }, pay: { executor: pay.executor } },
      agent: { limits: { steps: 500, tool_calls: 1000 } },
    });

    for (let n = 0; n < runs; n++) {
      const body = request({ thread_id: "t", input: `Task ${n}.` });
      expect(ok(await api.post("/v1/runs?wait=120s", body)).output).toBe("Done.");
    }

    console.info({ runs, ...count });
    expect(count).toMatchObject({ steps: 500, withoutTask: 0 });
    expect(count.largest).toBeLessThanOrEqual(8000);
    expect([provider.refusals, pay.effects]).toEqual([[], 50]);
  },
);
