import { call, drop, httpError, latch, sequence, together } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, until, useScenarios, useService } from "../support/index.ts";

// Fewer slots than the runs that wait, so a wait that held its slot would show.
const service = useService({ env: { COUNTERSIGN_CONCURRENCY: "6" } });
const scenarios = useScenarios(service);
const { setUp } = scenarios;

const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const codesOf = (runs) => [...new Set(runs.map(({ stop }) => stop?.code))];

/** Counts the requests under way, each of which lasts until `gate` opens. */
function counter() {
  const gate = latch();
  const counts = { now: 0, most: 0, all: 0 };
  async function hold(reply) {
    counts.all++;
    counts.most = Math.max(counts.most, ++counts.now);
    await gate.opened;
    counts.now--;
    return reply;
  }
  return { counts, hold, open: gate.open };
}

function untilPaced({ events }, run, type = "tool_call.paced") {
  return until(async () => (await events(run)).find((event) => event.type === type));
}

describe("a tool's limits", () => {
  /** A tool that takes one request at a time, with one under way and one waiting. */
  async function oneWaiting(fields = {}) {
    const pay = scenarios.kit.tool(() => "paid");
    const release = pay.hold();
    const tools = { pay: { executor: pay.executor, limits: { concurrency: 1 }, ...fields } };
    const scenario = await setUp({
      script: [({ input }) => call("pay", { input }), "Done."],
      tools,
    });
    const enqueue = async (input) => {
      const run = await scenario.start({ input });
      await untilPaced(scenario, run);
      return run;
    };
    const first = await scenario.start({ input: "first" });
    await pay.received();
    return { ...scenario, pay, release, enqueue, first, second: await enqueue("second") };
  }

  it("hold across runs and within one reply, and waiting runs leave their slots to others", async () => {
    const { counts, hold, open } = counter();
    const look = { executor: scenarios.kit.tool(() => hold("ok")).executor, effect: "read" };
    const scenario = await setUp({
      script: [
        ({ input }) => together(...times(Number(input), (n) => call("look", { n }))),
        "Done.",
      ],
      tools: { look: { ...look, limits: { concurrency: 3 } } },
    });
    const runs = await Promise.all(
      [20, ...Array(10).fill(1)].map((calls) => scenario.start({ input: `${calls}` })),
    );
    await untilPaced(scenario, runs[0]);
    await until(() => counts.now === 3);

    expect((await (await setUp({ script: ["Done."] })).run()).status).toBe("completed");
    open();

    expect(codesOf(await Promise.all(runs.map(scenario.settled)))).toEqual(["completed"]);
    expect(counts).toEqual({ now: 0, most: 3, all: 30 });
  });

  it("serve calls in the order they came, passing over one whose run was cancelled", async () => {
    const { api, pay, release, enqueue, settled, second, calls } = await oneWaiting();
    const [third, fourth] = [await enqueue("third"), await enqueue("fourth")];
    expect(await calls(third)).toMatchObject([{ status: "pending", attempts: 0 }]);

    ok(await api.post(`/v1/runs/${second.id}/cancel`));
    release();

    expect(codesOf([await settled(third), await settled(fourth)])).toEqual(["completed"]);
    expect(pay.requests.map(({ args }) => args.input)).toEqual(["first", "third", "fourth"]);
  });

  it("authorise a call when its turn comes, not when it joined the queue", async () => {
    const { api, pay, release, settled, second, calls } = await oneWaiting();
    ok(await api.put("/v1/policy", { rules: [] }));
    release();

    expect(await calls(await settled(second))).toMatchObject([{ status: "denied" }]);
    expect(pay.requests).toHaveLength(1);
  });

  it("count a write that was cut off until its reply comes", async () => {
    const { api, pay, release, first, second, enqueue, settled } = await oneWaiting();
    ok(await api.post(`/v1/runs/${first.id}/cancel`));
    await enqueue("third");
    expect(pay.requests).toHaveLength(1);

    release();

    expect((await settled(second)).status).toBe("completed");
  });

  it("count towards the run's time", async () => {
    const { run, release } = await oneWaiting();
    expect((await run({ limits: { time: "300ms" } })).stop.code).toBe("time_limit");
    release();
  });

  /** A tool that has just had its one request of the minute. */
  async function minuteUsed() {
    const pay = { executor: scenarios.kit.tool(() => "paid").executor };
    const scenario = await setUp({
      script: [call("pay"), "Done."],
      tools: { pay: { ...pay, limits: { requests_per_minute: 1 } } },
    });
    await scenario.run();
    return scenario;
  }

  it("end a wait for the next minute when the run's time is up", async () => {
    const { run } = await minuteUsed();
    expect((await run({ limits: { time: "300ms" } })).stop.code).toBe("time_limit");
  });

  it.each([{ requests_per_minute: 6000 }, undefined])(
    "let a waiting call go when they become %j",
    async (limits) => {
      const scenario = await minuteUsed();
      const run = await scenario.start();
      await untilPaced(scenario, run);
      const { description, parameters, executor } = ok(await scenario.api.get("/v1/tools/pay"));
      ok(await scenario.api.put("/v1/tools/pay", { description, parameters, executor, limits }));

      expect((await scenario.settled(run)).status).toBe("completed");
    },
  );

  it("take back a permit that was granted while its run was being cancelled", async () => {
    // At this rate each permit is granted about 240 ms before its call may leave.
    const pay = scenarios.kit.tool(() => "paid");
    const scenario = await setUp({
      script: [together(...times(20, (n) => call("pay", { n }))), "Done."],
      tools: {
        pay: { executor: pay.executor, limits: { concurrency: 1, requests_per_minute: 250 } },
      },
    });
    const query = "select holder from permits where tenant_id = $1 and granted";
    const permits = () => service.runtime.db.acrossTenants.query(query, [scenario.api.id]);
    const run = await scenario.start();
    await until(async () => {
      const [permit] = await permits();
      const calls = await scenario.calls(run);
      return calls
        .slice(1)
        .some(({ id, status }) => permit?.holder === `${id}/1` && status === "pending");
    });
    ok(await scenario.api.post(`/v1/runs/${run.id}/cancel`));

    await expect.poll(permits, { timeout: 10_000 }).toEqual([]);
  });

  it("show what a run waits for while its own call holds the permit", async () => {
    const scenario = await setUp({
      script: [together(call("ask", { n: 1 }), call("ask", { n: 2 })), "Done."],
      tools: { ask: { executor: { type: "client" }, effect: "read", limits: { concurrency: 1 } } },
    });
    const run = await scenario.start();
    const answered = new Set();
    while (answered.size < 2) {
      const { id } = await until(async () =>
        (await scenario.settled(run)).waiting_on.find((wait) => !answered.has(wait.id)),
      );
      answered.add(id);
      ok(await scenario.api.post(`/v1/tool-calls/${id}/result`, { result: "yes" }));
    }

    expect((await scenario.settled(run)).status).toBe("completed");
  });

  it("take no turn for a call that waits for approval, and one for each resend", async () => {
    const pay = scenarios.kit.tool(({ number }) => (number === 1 ? drop() : "paid"));
    const limits = { concurrency: 1 };
    const ask = { id: "ask", when: 'args.input == "ask"', decision: "require_approval" };
    const { run, calls } = await setUp({
      script: [({ input }) => call("pay", { input }), "Done."],
      tools: {
        pay: {
          executor: pay.executor,
          limits,
          retry_safe: true,
          operation: { key: ["args.input"] },
        },
      },
      policy: { rules: [...ALLOW_ALL.rules, ask] },
    });

    expect((await run({ input: "ask" })).status).toBe("waiting");
    expect(await calls(await run())).toMatchObject([{ status: "succeeded", attempts: 2 }]);
  });

  it("space requests evenly over the minute", async () => {
    const look = { executor: scenarios.kit.tool(() => "ok").executor, effect: "read" };
    const { run, calls } = await setUp({
      script: [together(...times(8, (n) => call("look", { n }))), "Done."],
      tools: { look: { ...look, limits: { requests_per_minute: 600 } } },
    });

    const made = await calls(await run());

    const proposedAt = Date.parse(made[0].created_at);
    const waits = made.map(({ sent_at }) => Date.parse(sent_at) - proposedAt).sort((a, b) => a - b);
    for (const [n, waitMs] of waits.entries()) expect(waitMs).toBeGreaterThanOrEqual(n * 100);
  });

  it("are shared by a toolset's tools, beside each tool's own", async () => {
    const { counts, hold, open } = counter();
    const { url } = scenarios.kit.tool(() => hold("ok")).executor;
    const { origin, pathname } = new URL(url);
    const operation = (operationId) => ({ operationId, responses: { 200: { description: "ok" } } });
    const paths = { [pathname]: { get: operation("get"), put: operation("put") } };
    const document = { openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths };
    const overrides = { get: { limits: { concurrency: 1 } } };
    const shop = {
      type: "openapi",
      base_url: origin,
      document,
      overrides,
      limits: { concurrency: 2 },
    };
    const scenario = await setUp({
      script: [({ input }) => call(input), "Done."],
      agent: { tools: ["shop.*"] },
      config: { toolsets: { shop } },
    });
    const { run, model, start, settled, api } = scenario;
    await run({ limits: { tool_calls: 0 } });
    const [get, put] = model.requests[0].tools;
    const runs = [await start({ input: get }), await start({ input: put })];
    await until(() => counts.now === 2);
    const waiting = [await start({ input: get }), await start({ input: put })];

    const paced = await Promise.all(waiting.map((each) => untilPaced(scenario, each)));
    open();

    expect(paced.map(({ data }) => data.limiter)).toEqual(["tool/shop.get", "toolset/shop"]);
    expect(codesOf(await Promise.all([...runs, ...waiting].map(settled)))).toEqual(["completed"]);
    expect(counts.most).toBe(2);
    expect(ok(await api.get("/v1/toolsets/shop")).limits).toEqual({ concurrency: 2 });
  });

  it("hold a client's calls until each has its result", async () => {
    const scenario = await setUp({
      script: [call("sign"), "Done."],
      tools: { sign: { executor: { type: "client" }, limits: { concurrency: 1 } } },
    });
    const first = await scenario.run();
    const second = await scenario.start();
    await untilPaced(scenario, second);

    ok(
      await scenario.api.post(`/v1/tool-calls/${first.waiting_on[0].id}/result`, { result: "ok" }),
    );

    expect((await scenario.settled(second)).waiting_on).toMatchObject([{ type: "client_tool" }]);
  });
});

describe("a model", () => {
  const busy = httpError(429, { headers: { "retry-after-ms": "20" } });
  const down = httpError(503, { headers: { "retry-after-ms": "1" } });

  it("is held to its limits", async () => {
    const { counts, hold, open } = counter();
    const scenario = await setUp({
      script: () => hold("Done."),
      model: { limits: { concurrency: 2 } },
    });
    const runs = await Promise.all(times(2, () => scenario.start()));
    await until(() => counts.now === 2);
    runs.push(...(await Promise.all(times(8, () => scenario.start()))));
    await Promise.all(runs.slice(2).map((run) => untilPaced(scenario, run, "model.paced")));

    open();

    expect(codesOf(await Promise.all(runs.map(scenario.settled)))).toEqual(["completed"]);
    expect(counts).toEqual({ now: 0, most: 2, all: 10 });
  });

  it("that answers other runs uses up no retry with a 429, and slows them all", async () => {
    let lastAt = 0;
    function script() {
      if (Date.now() - lastAt < 100) return httpError(429);
      lastAt = Date.now();
      return "Done.";
    }
    const { run, model } = await setUp({ script, model: { retries: 0 } });

    expect(codesOf(await Promise.all(times(20, () => run())))).toEqual(["completed"]);
    expect(model.requests.length).toBeLessThan(2 * 20);
  });

  it("that refuses everything is given up by a long queue of runs, and slows no other tenant's", async () => {
    const spare = scenarios.kit.model(["Done."]);
    const { run, model } = await setUp({
      script: () => busy,
      model: { retries: 1, fallback: ["spare"] },
      config: { models: { spare: spare.config } },
    });

    expect(codesOf(await Promise.all(times(40, () => run())))).toEqual(["completed"]);

    // Each run would have made two requests of its own.
    expect(model.requests.length).toBeLessThan(60);
    const other = await setUp({ script: ["Done."] });
    const types = (await other.events(await other.run())).map(({ type }) => type);
    expect(types).not.toContain("model.paced");
  });

  it("is asked for `retry_for` after its retries, in turn with its fallback", async () => {
    const spare = scenarios.kit.model(() => down);
    const { run, model } = await setUp({
      script: sequence(down, down, "Done."),
      model: { retries: 1, retry_for: "1m", fallback: ["spare"] },
      config: { models: { spare: { ...spare.config, retries: 0 } } },
    });

    expect((await run()).status).toBe("completed");
    expect([model.requests.length, spare.requests.length]).toEqual([3, 1]);
  });

  it.each([
    ["`retry_for`", { retry_for: "300ms" }, {}, 2],
    ["the run's time", { retry_for: "1m" }, { limits: { time: "500ms" } }, 1],
  ])("is given up at the end of %s", async (_, fields, request, requests) => {
    const { run, model } = await setUp({ script: () => down, model: { retries: 0, ...fields } });
    expect((await run(request)).stop.code).toBe("model_unavailable");
    expect(model.requests).toHaveLength(requests);
  });

  it.each([
    [{}, { retries: 4, retry_for: "2m" }],
    [{ retries: 4 }, { retries: 4, retry_for: "0s" }],
    [{ retry_for: "0s" }, { retries: 4, retry_for: "0s" }],
    [
      { retries: 1, retry_for: "5m" },
      { retries: 1, retry_for: "5m" },
    ],
  ])("saved with %j shows %j, and saves again unchanged", async (fields, shown) => {
    const { api } = await setUp({ script: [], model: fields });
    const { name: _, updated_at: __, version, ...saved } = ok(await api.get("/v1/models/main"));
    expect(saved).toMatchObject(shown);
    expect(ok(await api.put("/v1/models/main", saved)).version).toBe(version);
  });
});
