import {
  clientTool,
  createClient,
  ExactNumber,
  serveTools,
  ToolError,
  verifyToolRequest,
} from "@countersign/client";
import { call, cut, latch, sequence, together } from "@countersign/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { receive } from "../../examples/sdk/webhook.ts";
import { until, useService } from "../support/index.ts";
import { PRINCIPAL, useScenarios } from "../support/scenario.ts";

const service = useService();
const scenarios = useScenarios(service);

const BIG = "9007199254740993";
const REQUEST = { agent: "main", input: "Go.", principal: PRINCIPAL };
const ASK = { rules: [{ id: "ask", decision: "require_approval" }] };
const approver = { id: "finance-1" };

async function setUp(options, clientOptions = {}) {
  const scenario = await scenarios.setUp(options);
  const client = createClient({ url: service.url, apiKey: scenario.api.key, ...clientOptions });
  return { ...scenario, client };
}

async function setUpRefund(options = {}, clientOptions = {}) {
  const refund = scenarios.kit.tool(() => "ok");
  const script = [call("refund", `{"id":${BIG}}`), "Refunded."];
  const tools = { refund: { executor: refund.executor } };
  return { refund, ...(await setUp({ script, tools, ...options }, clientOptions)) };
}

describe("the examples", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  const support = {
    agents: { support: { model: "main", instructions: "Help.", tools: ["refund"] } },
  };

  function listen() {
    const printed = [];
    vi.spyOn(console, "log").mockImplementation((...words) => printed.push(words.join(" ")));
    return printed;
  }

  async function runExample(name, api) {
    vi.stubEnv("COUNTERSIGN_URL", service.url).stubEnv("COUNTERSIGN_API_KEY", api.key);
    const printed = listen();
    await import(`../../examples/sdk/${name}.ts`);
    return printed;
  }

  test("first-run and stream", async () => {
    const { api } = await setUpRefund({ config: support });
    expect(await runExample("first-run", api)).toEqual(["completed Refunded."]);
    expect(await runExample("stream", api)).toEqual(["calling refund", "Refunded."]);
  });

  test("webhook and approve", async () => {
    const { api, client, refund } = await setUpRefund({ policy: ASK });
    const hook = scenarios.kit.webhook();
    const events = ["approval.requested"];
    hook.secret = (await client.webhooks.put("w", { url: hook.url, events })).secret;
    await client.runs.createAndWait(REQUEST);
    await hook.next("approval.requested");
    const [{ headers, text }] = hook.deliveries;
    const deliver = (body) =>
      receive(new Request(hook.url, { method: "POST", headers, body }), hook.secret);
    const printed = listen();
    expect((await deliver(text)).status).toBe(204);
    expect((await deliver(text.replace(BIG, "1"))).status).toBe(401);
    expect(printed).toEqual(["refund needs approval"]);

    expect(await runExample("approve", api)).toEqual([`refund {"id":${BIG}}`, "Refunded."]);
    expect(refund.requests.map(({ text }) => text)).toEqual([`{"id":${BIG}}`]);
  });

  test("client-tools", async () => {
    const credit = (amount) => call("add_credit", `{"account":${BIG},"amount":${amount}}`);
    const { api, client, model } = await setUp({ script: [credit(60), credit(5), "Added."] });
    await client.models.put("assistant", model.config);
    expect(await runExample("client-tools", api)).toEqual([
      expect.stringMatching(`^op_\\w+: \\$5 to ${BIG} for u_42$`),
      "Added.",
    ]);
    expect((await client.toolCalls.list().all()).reverse()).toMatchObject([
      { status: "failed", error: { message: expect.stringContaining("limited to $50") } },
      { status: "succeeded", result: `{"account":${BIG},"credited":5}` },
    ]);
  });
});

test("a lost reply starts no second run", async () => {
  let lost = 0;
  const fetch = async (url, init) => {
    const response = await globalThis.fetch(url, init);
    if (init.method === "POST" && lost++ === 0) throw new TypeError("fetch failed");
    return response;
  };
  const { client, refund } = await setUpRefund({}, { fetch });
  expect((await client.runs.createAndWait(REQUEST)).output).toBe("Refunded.");
  expect([lost, refund.effects, (await client.runs.list()).data.length]).toEqual([2, 1, 1]);
});

test("a list is one page when awaited, and every page when iterated", async () => {
  const { client } = await setUp({ script: ["Hi."] });
  const ids = [];
  for (const kind of ["a", "a", "b", "a"]) {
    const { id } = await client.runs.createAndWait({ ...REQUEST, metadata: { kind } });
    if (kind === "a") ids.unshift(id);
  }
  const runs = client.runs.list({ limit: 2, metadata: { kind: "a" } });
  expect((await runs).data).toHaveLength(2);
  expect((await runs.all()).map(({ id }) => id)).toEqual(ids);
  await expect(client.runs.create({ ...REQUEST, agent: "nobody" })).rejects.toMatchObject({
    name: "ApiError",
    code: "invalid_request",
    errors: [{ path: "agent" }],
  });
});

test("an edit keeps big numbers, and a vote on what was seen before it is refused", async () => {
  const policy = { rules: [{ ...ASK.rules[0], approval: { quorum: 2 } }] };
  const { client, refund } = await setUpRefund({ policy });
  const run = await client.runs.createAndWait(REQUEST);
  const ended = client.runs.wait(run.id, { until: "ended" });
  const seen = await client.approvals.get(run.waiting_on[0].id);
  const edit = { ...seen.arguments, to: 2n ** 64n };
  const edited = await client.approvals.approve(seen, { approver, arguments: edit });
  const second = { approver: { id: "finance-2" } };
  await expect(client.approvals.approve(seen, second)).rejects.toMatchObject({
    code: "approval_changed",
  });
  await client.approvals.approve(edited, second);
  expect((await ended).status).toBe("completed");
  expect(refund.requests[0].text).toBe(`{"id":${BIG},"to":18446744073709551616}`);
});

test.each(["plain text, é", `whsec_${btoa("twenty-four bytes of key")}`])(
  "a tool request signed with %s verifies",
  async (secret) => {
    const refund = scenarios.kit.tool(() => "ok");
    const { client } = await setUpRefund({
      tools: { refund: { executor: { ...refund.executor, signing_secret: "sign" } } },
      config: { secrets: { sign: { value: secret } } },
    });
    await client.runs.createAndWait(REQUEST);
    const [{ text: body, headers }] = refund.requests;
    expect(await verifyToolRequest({ body, headers, secret })).toEqual({
      id: headers["idempotency-key"],
      arguments: { id: new ExactNumber(BIG) },
    });
  },
);

describe("client tools", () => {
  async function serve(script, fields, clientOptions = {}) {
    const tools = { work: { executor: { type: "client" } } };
    const { client } = await setUp({ script, tools }, clientOptions);
    const errors = [];
    const parameters = z.object({ n: z.number().default(1) });
    const work = clientTool({ description: "Work.", parameters, ...fields });
    const make = () => serveTools(client, { work }, { onError: (error) => errors.push(error) });
    await client.config.apply({ tools: make().definitions });
    return { client, make, errors };
  }

  test("a function runs once for a call, however often and by whatever way it is offered", async () => {
    const run = vi.fn((_args, { operationId }) => operationId);
    let down = true;
    const fetch = (url, init) =>
      down && url.endsWith("/result")
        ? Promise.reject(new Error("down"))
        : globalThis.fetch(url, init);
    const { client, make } = await serve([call("work"), "Done."], { run }, { fetch, retries: 0 });
    const { id, waiting_on } = await client.runs.createAndWait(REQUEST);
    const handle = () => make().handle(waiting_on[0].id);
    await expect(handle()).rejects.toMatchObject({ name: "ConnectionError" });
    down = false;
    await Promise.all([handle(), handle(), client.runs.wait(id, { tools: make() })]);
    await handle();
    const [made] = await client.runs.toolCalls(id).all();
    expect(run.mock.calls.map(([args]) => args)).toEqual([{ n: 1 }]);
    expect(made).toMatchObject({ status: "succeeded", result: made.operation_id });
  });

  test("polling answers any run, and a number that would round never reaches the function", async () => {
    const run = vi.fn(({ n }) => n);
    const script = [together(call("work", `{"n":${BIG}}`), call("work", { n: 2 })), "Done."];
    const { client, make } = await serve(script, { run, effect: "read" });
    const stop = new AbortController();
    const polling = make().poll({ signal: stop.signal, everyMs: 20 });
    const { id } = await client.runs.createAndWait(REQUEST, { until: "ended" });
    stop.abort();
    await polling;
    expect(await client.runs.toolCalls(id).all()).toMatchObject([
      { status: "failed", error: { message: expect.stringContaining("n: ") } },
      { result: "2" },
    ]);
    expect(run).toHaveBeenCalledOnce();
  });

  test.each([
    ["write", new Error("password=1"), "unknown"],
    ["read", new Error("password=1"), "failed"],
    ["write", new ToolError("No stock."), "failed"],
  ])("a %s that throws %s is %s", async (effect, error, status) => {
    const run = () => Promise.reject(error);
    const { client, make, errors } = await serve([call("work"), "Done."], { run, effect });
    const { id } = await client.runs.createAndWait(REQUEST, { tools: make() });
    const [made] = await client.runs.toolCalls(id).all();
    expect(made.status).toBe(status);
    expect(JSON.stringify(made)).not.toContain("password");
    expect(errors).toEqual(error instanceof ToolError ? [] : [error]);
  });
});

test("the iterator passes on deltas and resets, and stops when aborted", async () => {
  const following = latch();
  const replies = sequence(cut("Wrong words"), "Right words.");
  const { client } = await setUp({
    script: (request) => following.opened.then(() => replies(request)),
  });
  const { id } = await client.runs.create(REQUEST);
  const stop = new AbortController();
  const seen = [];
  const read = async () => {
    for await (const event of client.runs.events(id, { signal: stop.signal })) {
      following.open();
      if (event.type === "model.replied") stop.abort("enough");
      if (!event.seq) seen.push(event.data.text ?? "|");
    }
  };
  await expect(read()).rejects.toBe("enough");
  expect(seen.join("")).toMatch(/^Wrong.*\|Right words\.$/);
});

test("the iterator loses and repeats nothing across a restart, and a wait outlasts it", async () => {
  const reachable = { now: true, refused: 0 };
  const fetch = (url, init) => {
    if (reachable.now) return globalThis.fetch(url, init);
    reachable.refused++;
    return Promise.reject(new TypeError("fetch failed"));
  };
  const script = [call("refund", { id: 1 }), call("refund", { id: 2 }), "Refunded."];
  const { api, client, settled, events } = await setUpRefund({ script, policy: ASK }, { fetch });
  const run = await client.runs.createAndWait(REQUEST);
  const seen = [];
  const reading = (async () => {
    for await (const event of client.runs.events(run.id)) if (event.seq) seen.push(event);
  })();
  const ended = client.runs.wait(run.id, { until: "ended" });
  const waits = (count) =>
    until(() => seen.filter(({ type }) => type === "run.waiting")[count - 1]);
  const approve = async () => {
    const [{ id }] = (await settled(run)).waiting_on;
    await api.post(`/v1/approvals/${id}/approve`, { approver });
  };
  await waits(1);

  // The run moves on in the new service before the reader gets through to it.
  reachable.now = false;
  await service.restart({ PORT: new URL(service.url).port });
  await approve();
  await settled(run);
  await until(() => reachable.refused > 0);
  reachable.now = true;
  await waits(2);
  await approve();
  await reading;
  expect(seen).toEqual(await events(run));
  expect((await ended).output).toBe("Refunded.");
});
