import { call, httpError, respond, text, textOf, together, truncated } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ok, useScenarios, useService } from "../support/index.ts";

const service = useService();
const scenarios = useScenarios(service);
const { setUp } = scenarios;

const TASK = "Settle ticket T-77.";
const isSummary = ({ messages }) => textOf(messages[0]).startsWith("Summarise");
const read = (handler, fields = {}) => ({
  executor: scenarios.kit.tool(handler).executor,
  effect: "read",
  ...fields,
});

/**
 * Runs an agent whose provider refuses more than `window` tokens. The model plays `replies` and then
 * answers; its first summaries are `before`. `fill {size, with?}` returns that many characters; `pay` is a write.
 */
async function runWithin(
  window,
  replies,
  {
    declared = true,
    before = [],
    summary = `<think>${"Hm. ".repeat(300)}</think>SUMMARY`,
    ...fields
  } = {},
) {
  const queue = [...replies];
  const provider = scenarios.kit.model(
    (request) => (isSummary(request) ? (before.shift() ?? summary) : (queue.shift() ?? "Done.")),
    { contextWindow: window },
  );
  const scenario = await setUp({
    script: [],
    model: { ...provider.config, ...(declared && { context_window: window }) },
    tools: {
      fill: read(({ args, number }) => `<${number}>${(args.with ?? "x").repeat(args.size)}`),
      fail: read(({ args }) => respond(500, '"'.repeat(args.size))),
      pay: read(() => "paid", { effect: "write", bind: { payer: "principal.id" } }),
    },
  });
  const done = await scenario.run({ input: TASK, thread_id: "t", ...fields });
  const compactions = (await scenario.events(done))
    .filter(({ type }) => type === "context.compacted")
    .map(({ data }) => data);
  const asks = provider.requests.filter((request) => !isSummary(request));
  return { ...scenario, provider, done, compactions, asks };
}

const fill = (size, rest) => call("fill", { size, ...rest });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe("a large result", () => {
  it("is stored whole, previewed, and can be paged and searched", async () => {
    const whole = `${"a".repeat(15_999)}😀${"b".repeat(1_000_000)}Needle (1)${"c".repeat(500)}`;
    const more = (args) => call("read_result", { call_id: "big", ...args });
    const { run, model, calls } = await setUp({
      script: [
        call("dump", {}, { id: "big" }),
        together(more({ offset: 15_999 }), more({ query: "needle (" }), more({ query: "none" })),
        together(more({ offset: 2_000_000 }), more({ call_id: "other" })),
        "Done.",
      ],
      tools: { dump: read(() => whole) },
      policy: { rules: [{ id: "dump", tools: ["dump"], decision: "allow" }] },
    });

    const done = await run();

    expect((await calls(done))[0].result === whole).toBe(true);
    expect(model.requests.slice(0, 2).map(({ tools }) => tools)).toEqual([
      ["dump"],
      ["dump", "read_result"],
    ]);
    const [preview, page, found, none, beyond, unknown] = model.requests[3].results;
    expect(preview).toMatch(/^a{15999}\n\[Cut at 15999 of 1016511 .*"offset":15999/);
    expect(page).toMatch(/^😀b{15998}\n.*next offset 31999/u);
    expect(found).toMatch(/^\[At offset 1015801\] b{200}Needle \(1\)c+$/);
    expect([none, beyond]).toEqual(["[No match.]", "[The result has only 1016511 characters.]"]);
    expect(JSON.parse(unknown).error.code).toBe("tool_error");
  });

  it("is cut at its tool's max_result_chars, and the reader can be listed", async () => {
    const { run, model } = await setUp({
      script: [call("dump"), "Done."],
      tools: { dump: read(() => "x".repeat(900), { max_result_chars: 300 }) },
      agent: { tools: ["dump", "read_result"] },
    });
    await run();
    expect(model.requests.map(({ tools }) => tools)).toEqual(
      times(2, () => ["dump", "read_result"]),
    );
    expect(model.requests[1].results[0]).toMatch(/^x{300}\n\[Cut at 300 of 900 /);
  });

  it("fits the window, also twenty at once, and leaves small ones whole", async () => {
    const many = together(fill(600), ...times(19, () => fill(8000)));
    const { done, provider, asks } = await runWithin(12_000, [fill(1_000_000), many]);
    expect([done.output, provider.refusals]).toEqual(["Done.", []]);
    expect(asks.at(-1).results).toHaveLength(20);
    expect(asks.at(-1).results.filter((result) => result.includes("[Cut at"))).toHaveLength(19);
  });

  it("ends the run if it cannot be cut any further", async () => {
    const errors = together(...times(40, () => call("fail", { size: 150 })));
    const { done, provider, run } = await runWithin(2000, [errors]);
    expect([done.stop.code, provider.refusals]).toEqual(["context_overflow", []]);
    expect((await run({ thread_id: "t" })).output).toBe("Done.");
  });
});

describe("compaction", () => {
  const longTask = [call("pay", { to: "acct_9" }), ...times(9, () => fill(1500))];

  it("starts before the window fills, and keeps the task, the writes and the originals", async () => {
    const { done, provider, asks, compactions, messages } = await runWithin(3000, longTask);

    expect([done.output, provider.refusals]).toEqual(["Done.", []]);
    expect(compactions.length).toBeGreaterThan(1);
    for (const ask of asks) expect(ask.text).toContain(TASK);
    const last = asks.at(-1).messages.map(textOf).join("\n");
    expect(last.match(/SUMMARY/g)).toHaveLength(1);
    expect(last).toContain(JSON.stringify('- pay {"to":"acct_9"}: succeeded'));
    expect(last).not.toContain("<1>");
    expect(provider.requests.filter(isSummary)[1].input).toContain("SUMMARY");
    expect((await messages(done)).filter(({ kind }) => kind === "result")).toHaveLength(10);
    const spent = provider.requests.reduce((sum, { tokens }) => sum + tokens, 0);
    expect(done.usage).toMatchObject({ steps: 11, input_tokens: spent });
  });

  it("summarises an earlier run's input once it is no longer kept", async () => {
    const turns = [...times(5, () => fill(1500)), "Done."];
    const { run, provider } = await runWithin(3000, ["Done.", ...turns, ...turns]);
    for (const input of ["SECOND", "THIRD"]) await run({ thread_id: "t", input });
    expect(provider.requests.at(-1).text).not.toContain("SECOND");
    const told = provider.requests.filter(isSummary).filter(({ text }) => text.includes("SECOND"));
    expect(told).toHaveLength(1);
  });

  it("starts on the provider's overflow error, and learns the window from it", async () => {
    const { done, provider, asks } = await runWithin(3000, longTask, { declared: false });
    expect(done.output).toBe("Done.");
    expect(provider.refusals).toEqual([expect.stringContaining("maximum context length")]);
    expect(asks.at(-1).text).toMatch(/T-77.*SUMMARY.*acct_9/);
  });

  it("still gets a summary when the window is far smaller than the prompt", async () => {
    const history = times(60, (n) => ({
      role: n % 2 ? "assistant" : "user",
      content: `${n} ${"word ".repeat(200)}`,
    }));
    const { done, asks } = await runWithin(3000, [], { declared: false, history });
    expect(done.output).toBe("Done.");
    expect(asks.at(-1).text).toContain("SUMMARY");
  });

  it("cuts only between whole turns, wherever the limit falls", async () => {
    const turns = times(8, () => together("Three.", fill(300), fill(300), fill(300)));
    const runs = await Promise.all(times(4, (n) => runWithin(3000 + n * 600, turns)));
    const firstCuts = runs.map(({ compactions }) => compactions[0].cut);
    expect(new Set(firstCuts).size).toBeGreaterThan(1);
    for (const { done, provider, asks } of runs) {
      expect([done.output, provider.refusals]).toEqual(["Done.", []]);
      for (const { results, position } of asks) expect(results).toHaveLength(position * 3);
    }
  });

  it("asks for a summary again when the provider is busy", async () => {
    const before = [httpError(429, { headers: { "retry-after": "0" } })];
    const { compactions } = await runWithin(3000, longTask, { before });
    expect([before, compactions[0].summarised]).toEqual([[], true]);
  });

  it.each([
    ["fails", httpError(500, { message: "BAD", headers: { "retry-after": "0" } })],
    ["stops on length", truncated("BAD")],
    ["is empty", text(" ")],
  ])("goes on without a summary that %s", async (_, summary) => {
    const { done, asks, compactions } = await runWithin(3000, longTask, { summary });
    expect(done.output).toBe("Done.");
    expect(compactions[0].summarised).toBe(false);
    expect(asks.at(-1).text).toMatch(/T-77.*acct_9.*left out/);
    expect(asks.at(-1).text).not.toMatch(/BAD|Your own summary/);
  });

  it("gives up on a task that alone is too long, and summarises it for the next run", async () => {
    const input = `語${'"\n語'.repeat(9000)}`;
    const { done, provider, run } = await runWithin(3000, [], { input });
    expect([done.stop.code, provider.requests.length]).toEqual(["context_overflow", 0]);
    expect((await run({ thread_id: "t" })).output).toBe("Done.");
    expect(provider.requests[0].input).toMatch(/^user: 語" 語.{1000}/);
    expect(provider.refusals).toEqual([]);
  });

  it("gives up when the provider's overflow error does not pass", async () => {
    const overflow = httpError(400, { code: "context_length_exceeded" });
    const { done } = await runWithin(50_000, [fill(9000), ...times(20, () => overflow)]);
    expect(done.stop.code).toBe("context_overflow");
  });
});

describe("what was written", () => {
  const ODD = "a\u0000b\ud83d 😀 \\u0000 \\ud83d";

  it("survives with NUL and half a surrogate, in input, keys, arguments, results and errors", async () => {
    const pay = scenarios.kit.tool(() => ({ [ODD]: ODD }));
    const { api, run, settled, calls, messages, model } = await setUp({
      script: [
        together(ODD, call("pay", { [ODD]: ODD }), call("raw"), call("fail"), call(ODD)),
        ODD,
      ],
      tools: {
        pay: { executor: pay.executor, operation: { key: ["args"] } },
        raw: read(() => "a\u0000b"),
        fail: read(() => respond(400, "c\u0000d")),
      },
      policy: null,
    });
    const waiting = await run({ input: ODD, metadata: { [ODD]: ODD }, instructions: ODD });
    const approval = `/v1/approvals/${waiting.waiting_on[0].id}`;
    expect(ok(await api.get(approval)).arguments).toEqual({ [ODD]: ODD });
    ok(await api.post(`${approval}/approve`, { approver: { id: "a" }, comment: ODD }));

    const done = await settled(waiting);

    expect(done).toMatchObject({ output: ODD, metadata: { [ODD]: ODD } });
    expect(pay.requests.map(({ args }) => args)).toEqual([{ [ODD]: ODD }]);
    expect(await calls(done)).toMatchObject([
      { status: "succeeded", arguments: { [ODD]: ODD }, result: JSON.stringify({ [ODD]: ODD }) },
      { result: "a\u0000b" },
      { error: { message: expect.stringContaining("c\u0000d") } },
      { tool: ODD, status: "invalid" },
    ]);
    expect((await messages(done)).find(({ kind }) => kind === "input").content[0].text).toBe(ODD);
    expect(model.requests[1].input).toBe(ODD.replace("b\ud83d", "b\ufffd"));
  });

  it("keeps every digit, the order of keys and __proto__", async () => {
    const exact =
      '{"z":9007199254740993,"2":0.10000000000000000001,"1":[1e400],"__proto__":{"a":1}}';
    const pay = scenarios.kit.tool(() => exact);
    const { api, model, settled } = await setUp({
      script: [call("pay", exact), exact],
      tools: { pay: { executor: pay.executor } },
      agent: { output_schema: { type: "object" } },
      policy: null,
    });
    const body = `{"agent":"main","principal":{"id":"u_1"},"input":${exact},"metadata":${exact}}`;
    const waiting = ok(await api.post("/v1/runs?wait=25s", body));
    const approval = `/v1/approvals/${waiting.waiting_on[0].id}`;
    const approved = await api.post(`${approval}/approve`, { approver: { id: "a" } });
    await settled(waiting);
    const textAt = async (path) => (await api.get(`/v1/runs/${waiting.id}${path}`)).text;

    expect(approved.text).toContain(`"arguments":${exact}`);
    expect(pay.requests[0].text).toBe(exact);
    const { input, results, messages } = model.requests[1];
    expect([input, results[0], messages[2].tool_calls[0].function.arguments]).toEqual(
      times(3, () => exact),
    );
    expect(await textAt("")).toContain(`"output":${exact}`);
    expect(await textAt("")).toContain(`"metadata":${exact}`);
    expect(await textAt("/tool-calls")).toContain(`"arguments":${exact}`);
    expect(await textAt("/messages")).toContain(`"value":${exact}`);
    expect(await textAt("/events")).toContain(`"arguments":${exact}`);
  });

  it("is stored once, so storage grows linearly with a run", async () => {
    const { db } = service.runtime;
    async function storedAfter(steps) {
      const { api, run } = await setUp({
        script: ({ position }) => call(position < steps ? "dump" : "pause"),
        tools: {
          dump: read(({ number }) => `${number}`.padEnd(10_000, "x")),
          pause: { executor: { type: "client" } },
        },
      });
      expect((await run()).status).toBe("waiting");
      const sizes = ["runs", "events", "contents", "messages", "tool_calls"].map(
        (table) => `(select sum(length(t::text)) from ${table} t where tenant_id = $1)`,
      );
      const [row] = await db.acrossTenants.query(`select (${sizes.join("+")})::int8 n`, [api.id]);
      return row.n;
    }
    const [short, long] = [await storedAfter(15), await storedAfter(30)];
    expect(long / short).toBeLessThan(2.05);
    expect(long).toBeLessThan(30 * 10_000 * 1.5);
  });
});
