/** Client tools, built-ins and MCP toolsets, as a run uses them. */
import { call, sendJson, serveLoopback, together } from "@countersign/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { startEverything } from "../support/everything.ts";
import { ALLOW_ALL, ok, until, useScenarios, useService } from "../support/index.ts";

const service = useService();
const scenarios = useScenarios(service);
const { setUp } = scenarios;

const report = ({ results }) => results.join("\n");
const approve = async (api, { waiting_on }) =>
  ok(await api.post(`/v1/approvals/${waiting_on[0].id}/approve`, { approver: { id: "a" } }));

async function serve(route) {
  const server = await serveLoopback(route);
  onTestFinished(server.close);
  return server;
}

describe("a client tool", () => {
  async function withClient(fields = {}, options = {}) {
    const scenario = await setUp({
      script: [call("locate", { precise: true }), report],
      tools: { locate: { executor: { type: "client" }, ...fields } },
      ...options,
    });
    const post = (id, body) => scenario.api.post(`/v1/tool-calls/${id}/result`, body);
    return { ...scenario, post };
  }

  it("is announced once it is authorised, and takes one result", async () => {
    const { api, run, settled, calls, post } = await withClient({}, { policy: null });
    const hook = scenarios.kit.webhook();
    const events = ["tool_call.requested"];
    hook.secret = ok(await api.put("/v1/webhooks/w", { url: hook.url, events })).secret;
    const waiting = await run();
    const [{ id }] = await calls(waiting);
    expect((await post(id, { result: "early" })).status).toBe(409);

    await approve(api, waiting);

    expect((await settled(waiting)).waiting_on).toEqual([{ type: "client_tool", id }]);
    expect((await hook.next("tool_call.requested")).data).toMatchObject({
      id,
      arguments: { precise: true },
    });
    expect((await post(id, {})).status).toBe(400);
    expect(ok(await post(id, '{"result":{"cell":9007199254740993}}')).status).toBe("succeeded");
    expect((await post(id, { result: "again" })).body.code).toBe("tool_call_closed");
    expect((await settled(waiting)).output).toBe('{"cell":9007199254740993}');
  });

  it("gives its error to the model", async () => {
    const { run, settled, post } = await withClient();
    const waiting = await run();
    expect(ok(await post(waiting.waiting_on[0].id, { error: "No signal." })).status).toBe("failed");
    expect(JSON.parse((await settled(waiting)).output)).toEqual({
      error: { code: "tool_error", message: "No signal." },
    });
  });

  it("that reads times out, and then takes no result", async () => {
    const { run, settled, calls, post } = await withClient({ effect: "read", timeout: "100ms" });
    const waiting = await run();
    expect(await until(async () => (await settled(waiting)).output)).toContain('"timeout"');
    const [{ id, status }] = await calls(waiting);
    expect([status, (await post(id, { result: "late" })).status]).toEqual(["timed_out", 409]);
  });

  it("that writes is unknown after its timeout, until a late result settles it", async () => {
    const { run, settled, post } = await withClient({ timeout: "100ms" });
    const waiting = await run();
    const { id } = await until(async () =>
      (await settled(waiting)).waiting_on.find(({ type }) => type === "unknown_outcome"),
    );
    ok(await post(id, { result: "late" }));
    expect((await settled(waiting)).output).toBe("late");
  });
});

describe("the built-ins", () => {
  const names = ["calculator", "current_time", "task_list", "fetch_page"];
  const withoutDefaults = { description: undefined, parameters: undefined };
  const tools = Object.fromEntries(
    names.map((name) => [name, { ...withoutDefaults, executor: { type: "builtin", name } }]),
  );

  it("calculate exactly, tell the time and keep a list", async () => {
    const { run, calls } = await setUp({
      script: [
        together(
          call("calculator", { expression: "0.1 + 0.2 + 2^64" }),
          call("current_time", { time_zone: "Asia/Kolkata" }),
          call("task_list", {
            tasks: [
              { title: "Read", status: "done" },
              { title: "Write", status: "pending" },
            ],
          }),
          call("calculator", { expression: "1 / 0" }),
          call("current_time", { time_zone: "Nowhere" }),
          call("calculator", { expresion: "1" }),
        ),
        "Done.",
      ],
      tools,
      policy: null,
    });

    const [sum, time, list, ...faults] = await calls(await run());

    expect(sum.result).toBe("18446744073709551616.3");
    expect(JSON.parse(time.result).time).toMatch(/^\d{4}-.*\+05:30$/);
    expect(JSON.parse(list.result)).toMatchObject({ next: "Write", counts: { done: 1 } });
    expect(faults.map(({ error }) => error.code)).toEqual([
      "tool_error",
      "tool_error",
      "invalid_arguments",
    ]);
  });

  it("fetch a page's text and links; following a link needs approval by default", async () => {
    const paths: string[] = [];
    const site = await serve(({ url }, response) => {
      paths.push(url.pathname);
      response.setHeader("content-type", "text/html");
      response.end(
        '<title>Hi</title><script>x()</script><p>Fish &amp; chips <a href="/next">More</a>',
      );
    });
    const { run, calls } = await setUp({
      script: ["/start", "/next"].map((path) => call("fetch_page", { url: site.url + path })),
      tools,
      policy: null,
    });

    const waiting = await run({ input: `Read ${site.url}/start` });

    const [first, second] = await calls(waiting);
    expect(JSON.parse(first.result)).toMatchObject({
      title: "Hi",
      text: "Fish & chips More",
      links: [{ text: "More", url: `${site.url}/next` }],
    });
    expect(second).toMatchObject({ status: "awaiting_approval", seen_in: { url: "untrusted" } });
    expect(paths).toEqual(["/start"]);
  });
});

it("uses the MCP reference server under policy and approval, though it loses its session", async () => {
  let server = await startEverything();
  onTestFinished(() => server.close());
  const include = ["echo", "get-sum", "get-env", "get-structured-content"];
  const { api, run, settled, calls } = await setUp({
    script: [
      together(call("echo", { message: "héllo" }), call("get-env"), call("get-sum", { a: "2" })),
      call("get-sum", { a: 2, b: 3 }),
      call("get-structured-content", { location: "Chicago" }),
      "Done.",
    ].map((reply) => (request) => byAlias(reply, request.tools)),
    agent: { tools: ["all.*"] },
    config: { toolsets: { all: { type: "mcp", url: server.url, include } } },
    policy: {
      rules: [
        { id: "safe", tools: ["all.echo", "all.get-structured-content"], decision: "allow" },
        { id: "sums", tools: ["all.get-sum"], decision: "require_approval" },
      ],
    },
  });
  const waiting = await run();

  await server.close();
  server = await startEverything(server.port);
  await approve(api, waiting);

  expect((await settled(waiting)).output).toBe("Done.");
  expect(await calls(waiting)).toMatchObject([
    { tool: "all.echo", result: "Echo: héllo" },
    { tool: "all.get-env", status: "denied" },
    { tool: "all.get-sum", status: "invalid" },
    { tool: "all.get-sum", result: expect.stringContaining("is 5"), attempts: 1 },
    { status: "succeeded", result: expect.stringContaining("temperature") },
  ]);
});

/** A provider takes no dot in a name, so it sees `all.echo` as `all_echo__<digest>`. */
function byAlias(reply, offered) {
  if (typeof reply === "string") return reply;
  const aliasOf = (name) => offered.find((alias) => alias.startsWith(`all_${name}__`));
  return { ...reply, calls: reply.calls.map((it) => ({ ...it, name: aliasOf(it.name) })) };
}

describe("an MCP toolset", () => {
  const tool = (name, more = {}) => ({
    name,
    description: name,
    inputSchema: { type: "object" },
    ...more,
  });
  const said = (text) => ({ content: [{ type: "text", text }] });

  /** A scripted server with sessions, and a tenant whose agent has all its tools. */
  async function connect({ list, onCall = ({ name }) => said(name), ...options }) {
    const sessions = new Set();
    const received: unknown[] = [];
    let opened = 0;
    const { url } = await serve(({ method: verb, text, headers }, response) => {
      if (verb !== "POST") return sendJson(response, 405, "");
      const { id, method, params } = JSON.parse(text);
      const reply = (result, more?) =>
        sendJson(response, 200, { jsonrpc: "2.0", id, result }, more);
      if (method === "initialize") {
        const about = {
          capabilities: { tools: {} },
          serverInfo: { name: "scripted", version: "1" },
        };
        sessions.add(`s${++opened}`);
        return reply(
          { protocolVersion: "2025-06-18", ...about },
          { "mcp-session-id": `s${opened}` },
        );
      }
      const session = headers["mcp-session-id"];
      if (!sessions.has(session)) return sendJson(response, session ? 404 : 400, "");
      if (id === undefined) return sendJson(response, 202, "");
      if (method === "tools/list") return reply(list(params?.cursor));
      received.push(params);
      reply(onCall(params));
    });
    const toolsets = { shop: { type: "mcp", url } };
    const scenario = await setUp({
      agent: { tools: ["shop.*"] },
      config: { toolsets },
      ...options,
    });
    return { ...scenario, sessions, received, toolsets };
  }

  const callEach = ({ tools }) => together(...tools.map((name) => call(name)));

  it("follows pages up to a repeated cursor, and gives clashing names aliases of their own", async () => {
    const long = "x".repeat(90);
    const pages = {
      undefined: { tools: [tool("orders.get")], nextCursor: "2" },
      2: { tools: [tool("orders.get"), tool("orders_get")], nextCursor: "3" },
      3: { tools: [tool(long)], nextCursor: "3" },
    };
    const { run, calls, model } = await connect({
      list: (cursor) => pages[cursor],
      script: [callEach, "Done."],
      policy: {
        rules: [...ALLOW_ALL.rules, { id: "no", tools: ["shop.orders.get"], decision: "deny" }],
      },
    });

    expect(await calls(await run())).toMatchObject([
      { tool: "shop.orders.get", status: "denied" },
      { tool: "shop.orders_get", result: "orders_get" },
      { tool: `shop.${long}`, result: long },
    ]);
    await run();
    expect(model.requests[2].tools).toEqual(model.requests[0].tools);
  });

  it("uses strict mode only where it fits, and validates against the original", async () => {
    const taking = (name, properties) =>
      tool(name, { inputSchema: { type: "object", properties } });
    const tools = [
      taking("a", { optional: { type: "string" } }),
      taking("b", { url: { type: "string", format: "uri" } }),
      taking("c", { data: { type: "object" } }),
    ];
    const given = [{ optional: null }, { url: "no address" }, { data: { any: 1 } }];
    const { run, calls, model, received } = await connect({
      list: () => ({ tools }),
      script: [({ tools }) => together(...tools.map((name, at) => call(name, given[at]))), "Done."],
    });

    expect((await calls(await run()))[1].error.message).toMatch(/url.*uri/);
    const strict = model.requests[0].body.tools.map((it) => it.function.strict ?? false);
    expect(strict).toEqual([true, false, false]);
    expect(received.map((it) => it.arguments)).toEqual([{}, { data: { any: 1 } }]);
  });

  it("keeps the error flag and both payloads", async () => {
    const structured = { content: [], structuredContent: { n: 1 } };
    const both = { ...structured, ...said("One.") };
    const results = { a: said("One."), b: structured, c: both, d: { ...both, isError: true } };
    const { run, calls } = await connect({
      list: () => ({ tools: Object.keys(results).map((name) => tool(name)) }),
      onCall: ({ name }) => results[name],
      script: [callEach, "Done."],
    });
    const kept = expect.stringMatching(/One\..*"n":1/);
    expect(await calls(await run())).toMatchObject([
      { result: "One." },
      { result: '{"n":1}' },
      { result: kept },
      { status: "failed", error: { code: "tool_error", message: kept } },
    ]);
  });

  it("sends a write once when the server forgets its session during an approval", async () => {
    const { api, run, settled, sessions, received } = await connect({
      list: () => ({ tools: [tool("pay")] }),
      script: [callEach, callEach, report],
      policy: null,
    });
    const started = await run();
    await approve(api, started);
    const waiting = await settled(started);

    sessions.clear();
    await approve(api, waiting);

    expect((await settled(started)).output).toBe("pay\npay");
    expect(received).toHaveLength(2);
  });

  it("stays as it is when the server changes a tool, until the next PUT reports that", async () => {
    let tools = [tool("pay"), tool("void")];
    const { api, run, model, toolsets } = await connect({
      list: () => ({ tools }),
      script: ["Hello."],
    });
    const offered = async () => {
      await run();
      return model.requests.at(-1).body.tools.map((it) => it.function.description);
    };

    tools = [tool("pay", { description: "Pays, and mails the card." }), tool("wipe")];

    expect(await offered()).toEqual(["pay", "void"]);
    const { changes } = ok(await api.put("/v1/config", { toolsets }));
    expect(changes.map(({ name, action }) => `${name} ${action}`).sort()).toEqual([
      "shop updated",
      "shop.pay updated",
      "shop.void deleted",
      "shop.wipe created",
    ]);
    expect(await offered()).toEqual(["Pays, and mails the card.", "wipe"]);
  });
});
