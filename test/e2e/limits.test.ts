import { call, respond, sequence, stalled, text, together } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, until, useScenarios, useService } from "../support/index.ts";

const service = useService();
const scenarios = useScenarios(service);

/**
 * An agent with the reads `same` (one result), `count` (a new one each time), `fail`, `forbidden`,
 * and the declared polls `poll` (one result) and `progress` (a new one each time).
 */
function setUp(script, options = {}) {
  const read = (handler, fields = {}) => ({
    executor: scenarios.kit.tool(handler).executor,
    effect: "read",
    ...fields,
  });
  const tools = {
    same: read(() => "pending"),
    count: read(({ number }) => number),
    fail: read(() => respond(500, "down")),
    forbidden: read(),
    poll: read(() => "pending", { polling: true }),
    progress: read(({ number }) => number, { polling: true }),
  };
  const rules = [...ALLOW_ALL.rules, { id: "no", tools: ["forbidden"], decision: "deny" }];
  return scenarios.setUp({ script, tools, policy: { rules }, ...options });
}

/** Calls these tools in turn for `steps` steps, and then answers. */
const ring =
  (names, steps = Infinity) =>
  ({ position }) =>
    position < steps ? call(names[position % names.length]) : "Done.";

const priced = { price: { input: 2, cached_input: 1, output: 10 } };
const costly = (reply) =>
  together(reply, { usage: { input: 1000, cachedInput: 400, output: 100 } });

describe("errors", () => {
  const verifiers = [{ id: "v", type: "cel", check: 'output == "Right."', message: "Wrong." }];

  it.each([
    ["syntax", 3, (n) => call("same", `{"n":${n}`)],
    ["syntax", 3, () => ""],
    ["schema", 3, (n) => call(`missing_${n}`)],
    ["authorization", 3, (n) => call("forbidden", { n })],
    ["execution", 5, (n) => call("fail", { n })],
    ["verification", 5, (n) => (n % 2 ? call("count") : "Wrong.")],
  ])("of class %s stop the run at their cap", async (name, steps, reply) => {
    const { run } = await setUp(({ position }) => reply(position), { agent: { verifiers } });
    const code = `${name}_error_limit`;
    expect(await run()).toMatchObject({ status: "failed", stop: { code }, usage: { steps } });
    const limits = { errors: { [name]: 1 } };
    expect(await run({ limits })).toMatchObject({ stop: { code }, usage: { steps: 1 } });
  });

  it("count by step, by class and only in a row", async () => {
    const denied = (n) => call("forbidden", { n });
    const { run } = await setUp([
      together(denied(1), denied(2), denied(3)),
      denied(4),
      call("missing"),
      denied(5),
      denied(6),
      call("count"),
      denied(7),
      "Done.",
    ]);
    expect((await run()).output).toBe("Done.");
  });
});

describe("repeats", () => {
  it.each([
    [["same"], 4],
    [["fail"], 4],
    [["same", "fail"], 8],
    [["same", "same", "fail"], 12],
    [["fail", "forbidden", "missing"], 12],
  ])("of %j stop the run after %i steps, with a warning a round before", async (names, steps) => {
    const { run, model, messages } = await setUp(ring(names));
    const done = await run();
    expect(done).toMatchObject({ stop: { code: "loop_detected" }, usage: { steps } });
    const warned = model.requests.findIndex(({ input }) => input.includes("repeating yourself"));
    expect(warned).toBe(steps - names.length);
    expect((await messages(done)).filter(({ source }) => source === "runtime")).toHaveLength(1);
  });

  it.each([
    ["results that change", ring(["count"], 6)],
    ["declared polling", ring(["poll"], 6)],
    ["a pause between polls that make progress", ring(["same", "progress"], 10)],
    ["a model that heeds the warning", ring(["same", "same", "same", "count"], 8)],
    ["honest retries", ring(["fail", "fail", "count"], 6)],
  ])("do not include %s", async (_, script) => {
    expect((await (await setUp(script)).run()).output).toBe("Done.");
  });

  it("are not hidden by a poll or by the order of keys", async () => {
    const polled = await setUp(ring(["same", "poll"]));
    expect((await polled.run()).stop.code).toBe("loop_detected");
    const { run } = await setUp(({ position }) =>
      call("same", position % 2 ? '{"a":1,"b":2}' : '{ "b": 2, "a": 1 }'),
    );
    expect(await run()).toMatchObject({ stop: { code: "loop_detected" }, usage: { steps: 4 } });
  });

  it("do not include arguments that are broken in different ways", async () => {
    const { run } = await setUp(({ position }) => call("same", `{"n":${position}`), {
      agent: { limits: { errors: { syntax: 5 } } },
    });
    expect((await run()).stop.code).toBe("syntax_error_limit");
  });

  it("count within one run", async () => {
    const { run } = await setUp(({ position }) => (position % 4 === 3 ? "Done." : call("same")));
    for (const _ of [1, 2]) expect((await run({ thread_id: "t" })).output).toBe("Done.");
  });
});

describe("a budget", () => {
  const pair = costly(together(call("count", { n: 1 }), call("count", { n: 2 })));
  const script = [pair, pair, pair, costly(text("Done."))];
  const budgets = [
    ["step_limit", { steps: 2 }, { steps: 4 }, 4],
    ["tool_call_limit", { tool_calls: 3 }, { tool_calls: 6 }, 2],
    ["token_limit", { tokens: 2000 }, { tokens: 9000 }, 4],
    ["cost_limit", { cost_usd: 0.005 }, { cost_usd: 1 }, 4],
  ];

  it.each(budgets)("ends the run at %s, with its usage", async (code, limits, _, tool_calls) => {
    const { run } = await setUp(script, { model: priced });
    const done = await run({ limits, thread_id: "t" });
    expect(done).toMatchObject({ status: "failed", stop: { code } });
    expect(done.usage).toEqual({
      steps: 2,
      tool_calls,
      input_tokens: 2000,
      output_tokens: 200,
      cost_usd: 0.0052,
    });
    expect((await run({ thread_id: "t" })).output).toBe("Done.");
  });

  it.each(budgets)("waits at %s until it is raised", async (code, limits, raised) => {
    const agent = { on_limit: "wait", limits };
    const { api, run, events, calls } = await setUp(script, { model: priced, agent });
    const waiting = await run();
    const resume = (limits) => api.post(`/v1/runs/${waiting.id}/resume?wait=25s`, { limits });
    expect(waiting).toMatchObject({ stop: null, waiting_on: [{ type: "limit", id: waiting.id }] });
    expect((await events(waiting)).at(-1).data.limit.code).toBe(code);

    expect((await resume(limits)).body).toMatchObject({
      status: 400,
      errors: [{ path: "limits" }],
    });
    expect(ok(await resume(raised))).toMatchObject({
      output: "Done.",
      usage: { steps: 4, tool_calls: 6, cost_usd: 0.0104 },
    });

    expect((await calls(waiting)).map(({ attempts }) => attempts)).toEqual(Array(6).fill(1));
    expect((await resume(raised)).body).toMatchObject({ status: 409, code: "run_not_at_limit" });
  });

  it.each(["same", "forbidden"])("starts the count of %s afresh on a resume", async (tool) => {
    const { api, run } = await setUp(ring([tool], 5), { agent: { on_limit: "wait" } });
    const { id, status } = await run();
    expect(status).toBe("waiting");
    const resumed = ok(await api.post(`/v1/runs/${id}/resume?wait=25s`, { limits: {} }));
    expect(resumed.output).toBe("Done.");
  });

  it("of money is refused for a model without a price", async () => {
    const { api, request } = await setUp([]);
    const { body } = await api.post("/v1/runs", request({ limits: { cost_usd: 1 } }));
    expect(body).toMatchObject({ status: 400, errors: [{ path: "limits.cost_usd" }] });
  });
});

describe.concurrent("the time limit", () => {
  it("ends declared polling", async () => {
    const { run } = await setUp(ring(["poll"]), {
      agent: { limits: { steps: 100_000, tool_calls: 100_000, time: "200ms" } },
    });
    expect((await run()).stop.code).toBe("time_limit");
  });

  it("cuts off a reply that does not end, and can be raised", async () => {
    const { api, run, events } = await setUp(sequence(stalled("And"), "Done."), {
      agent: { on_limit: "wait", limits: { time: "1s" } },
    });
    const waiting = await run();
    expect((await events(waiting)).at(-1).data.limit.code).toBe("time_limit");
    const limits = { time: "1m" };
    const resumed = ok(await api.post(`/v1/runs/${waiting.id}/resume?wait=25s`, { limits }));
    expect(resumed.output).toBe("Done.");
  });

  it("leaves out the time spent waiting", async () => {
    const { api, run, settled } = await scenarios.setUp({
      script: [call("ask"), "Done."],
      tools: { ask: { executor: { type: "client" }, effect: "read", timeout: "2s" } },
      agent: { limits: { time: "2s" } },
    });
    const waiting = await run();
    await until(async () => ok(await api.get(`/v1/runs/${waiting.id}`)).status !== "waiting");
    expect((await settled(waiting)).output).toBe("Done.");
  });
});
