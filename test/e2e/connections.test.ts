/** Users' own accounts, at the real `oidc-provider`. test/servers/refresh.test.ts has several workers. */
import { createClient } from "@countersign/client";
import { signalRestore } from "@countersign/store";
import { call, drop, respond, sendJson } from "@countersign/testkit";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { useClock } from "../support/clock.ts";
import { connectAt } from "../support/connect.ts";
import { ok, PRINCIPAL, until, useScenarios, useService } from "../support/index.ts";
import { consent, RETURN_URL, startOAuthProvider } from "../support/oauth.ts";
import { searchTables } from "../support/search.ts";
import { callImported, report, serve } from "./apis/support.ts";

const PUBLIC_URL = "https://countersign.example.com";
const service = useService({ env: { COUNTERSIGN_PUBLIC_URL: PUBLIC_URL } });
const scenarios = useScenarios(service);
const passTime = useClock();

const headers = { Authorization: { connection: "mail", prefix: "Bearer " } };
const WAITS = { status: "waiting", waiting_on: [{ type: "connection", id: "mail" }] };
const pathOf = (id = PRINCIPAL.id) => `/v1/principals/${id}/connections/mail`;

async function setUp({ script = [call("send"), report] } = {}) {
  const scenario = await scenarios.setUp({ script, agent: { tools: ["*"] } });
  const { api } = scenario;
  const provider = await startOAuthProvider(`${PUBLIC_URL}/connections/${api.id}/mail/callback`);
  onTestFinished(provider.close);
  // It echoes the token, as a careless API might.
  const send = scenarios.kit.tool(async ({ headers: { authorization } }) => {
    const account = await provider.accountOf(authorization);
    return account ? `Sent as ${account} with ${authorization}` : respond(401, "No such token.");
  });
  const hook = scenarios.kit.webhook();
  const tool = { description: "Send.", parameters: { type: "object" } };
  const { changes } = ok(
    await api.put("/v1/config", {
      secrets: { client: { value: provider.config.client_secret } },
      connections: { mail: { ...provider.config, client_secret: { secret: "client" } } },
      tools: { send: { ...tool, executor: { ...send.executor, headers } } },
      webhooks: { app: { url: hook.url, events: ["connection.required"] } },
    }),
  );
  hook.secret = changes.find(({ secret }) => secret).secret;

  /** `account` follows the link that was made for the principal `id`. */
  async function follow(account, id = PRINCIPAL.id) {
    const { url } = ok(await api.post(`${pathOf(id)}/authorize`, { return_to: RETURN_URL }));
    return consent(url, account, (url) => url.replace(PUBLIC_URL, service.url));
  }
  const confirm = ({ confirmation }, id = PRINCIPAL.id) =>
    api.post(`${pathOf(id)}/confirm`, { confirmation });
  const connect = async (account = "account-1") => ok(await confirm(await follow(account)));
  return { ...scenario, provider, send, hook, follow, confirm, connect };
}

test("calls wait for their user, and go on once that user has connected", async () => {
  const { api, run, send, hook, model, provider, follow, confirm, settled } = await setUp();
  const runs = [await run(), await run()];
  const others = await run({ principal: { id: "u_2" } });
  for (const each of [...runs, others]) expect(each).toMatchObject(WAITS);
  await until(() => hook.events.length === 3);
  expect(hook.events.find(({ data }) => data.run_id === others.id).data).toMatchObject({
    connection: "mail",
    principal: { id: "u_2" },
    tool: "send",
    status: "pending",
  });
  expect([send.requests, (await api.get(pathOf())).status]).toEqual([[], 404]);

  const returned = await follow("account-1");
  expect(returned).toMatchObject({ tab: "mail", connection: "mail" });
  // A page may post twice, and the provider would revoke the tokens of a code that came again.
  const connected = ok(await confirm(returned));
  expect(ok(await confirm(returned))).toEqual(connected);
  expect(connected).toMatchObject({
    principal_id: "u_1",
    name: "mail",
    scopes: expect.arrayContaining(["mail"]),
  });
  for (const each of runs)
    expect((await settled(each)).output).toBe("Sent as account-1 with Bearer [redacted]");
  expect(ok(await api.get(`/v1/runs/${others.id}`))).toMatchObject(WAITS);

  const client = createClient({ url: service.url, apiKey: api.key });
  expect(await client.principalConnections.list("u_1").all()).toEqual([connected]);
  expect(ok(await api.get("/v1/audit-log?action=connection.connected")).data).toHaveLength(1);
  for (const token of provider.state.issued) {
    expect(await searchTables(service.runtime.db, token)).toEqual([]);
    expect(JSON.stringify([model.requests, hook.events])).not.toContain(token);
  }
  await client.principalConnections.delete("u_1", "mail");
  expect(await run()).toMatchObject(WAITS);
});

test("a link that another user completes connects nobody", async () => {
  const { api, follow, confirm, provider } = await setUp();
  const returned = await follow("account-2", "u_1");
  expect((await confirm(returned, "u_2")).status).toBe(403);
  const key = { name: "u_2", scopes: ["runs:read", "runs:write"], principal: { id: "u_2" } };
  const theirs = api.withKey(ok(await api.post("/v1/keys", key)).api_key);
  expect(
    (await theirs.post(`${pathOf("u_1")}/confirm`, { confirmation: returned.confirmation })).status,
  ).toBe(404);
  for (const id of ["u_1", "u_2"]) expect((await api.get(pathOf(id))).status).toBe(404);
  expect(provider.state.issued).toEqual([]);
});

test("each step says what is wrong", async () => {
  const { api, follow, confirm } = await setUp();
  const other = await setUp();
  const detailOf = async (reply) => [(await reply).status, (await reply).body.detail];
  const refused = (text) => [400, expect.stringContaining(text)];
  const elsewhere = { return_to: "https://app.example.com/connected" };
  expect(await detailOf(api.post(`${pathOf()}/authorize`, elsewhere))).toEqual(
    refused("return_urls"),
  );
  expect(await follow("")).toEqual({ tab: "mail", connection: "mail", error: "access_denied" });
  const returned = await follow("account-1");
  expect(await detailOf(other.confirm(returned))).toEqual(refused("not made for this connection"));
  const cut = { confirmation: returned.confirmation.slice(0, -9) };
  expect(await detailOf(confirm(cut))).toEqual(refused("cut short"));
  expect(await detailOf(api.get(`/connections/${api.id}/mail/callback?code=x&state=y`))).toEqual(
    refused("state"),
  );
  passTime(16 * 60_000);
  expect(await detailOf(confirm(returned))).toEqual(refused("expired"));

  const { config } = other.provider;
  for (const [fields, text] of [
    [{ token_url: undefined }, "token_url: is required"],
    [{ token_url: "http://login.example.com/token" }, "token_url: must be an https URL"],
    [{ mcp_url: config.token_url }, "is discovered"],
    [{ client_id: undefined }, "client_id: is required"],
  ]) {
    expect(await detailOf(api.put("/v1/connections/mail", { ...config, ...fields }))).toEqual(
      refused(text),
    );
  }
  expect((await api.delete("/v1/connections/mail")).body.code).toBe("in_use");
  expect((await api.put("/v1/connections/second", config)).text).not.toContain(
    config.client_secret,
  );
});

test("a token is refreshed, survives the provider's outage, and once refused sends the user to connect again", async () => {
  const { run, calls, send, provider, connect, settled } = await setUp();
  const { state } = provider;
  await connect();
  passTime(3550_000);
  state.isDown = true;
  expect((await run()).output).toContain("Sent as account-1");
  passTime(100_000);
  expect(await calls(await run())).toMatchObject([
    { status: "failed", error: { code: "unreachable" } },
  ]);
  state.isDown = false;
  expect((await run()).output).toContain("Sent as account-1");
  expect(state.refreshes).toBe(1);

  await provider.revoke(send.requests.at(-1).headers.authorization);
  expect((await run()).output).toContain("HTTP 401");
  const waiting = await run();
  expect(waiting).toMatchObject(WAITS);
  await connect("account-2");
  expect((await settled(waiting)).output).toContain("Sent as account-2");
});

test("tokens end with a change of client, and with their person", async () => {
  const { api, provider, connect } = await setUp();
  const isConnected = async () => (await api.get(pathOf())).status === 200;
  const put = async (fields) =>
    ok(await api.put("/v1/connections/mail", { ...provider.config, ...fields }));
  await connect();
  await put({ return_urls: [RETURN_URL, `${RETURN_URL}2`] });
  expect(await isConnected()).toBe(true);
  await put({ client_id: "another" });
  await put({});
  expect(await isConnected()).toBe(false);
  await connect();
  ok(await api.delete(`/v1/principals/${PRINCIPAL.id}`));
  expect(await isConnected()).toBe(false);
});

test("a user whose token is under a lost master key is asked to connect again", async () => {
  const { api, run, connect, settled } = await setUp();
  await connect();
  await service.runtime.db.acrossTenants.query(
    "update secrets set ciphertext = 'lost' || ciphertext where tenant_id = $1 and kind = 'connection'",
    [api.id],
  );
  const waiting = await run();
  expect(ok(await api.get(`/v1/runs/${waiting.id}`))).toMatchObject(WAITS);
  await connect();
  expect((await settled(waiting)).status).toBe("completed");
});

test("a provider that takes the client's secret only in the body, and answers errors with a 200", async () => {
  const { api, provider, connect, run } = await setUp();
  const { url, requests } = await serve(({ url, text }, response) => {
    const form = new URLSearchParams(text);
    const back = `${url.searchParams.get("redirect_uri")}?code=1&state=${url.searchParams.get("state")}`;
    if (url.pathname === "/auth") response.writeHead(302, { location: back }).end();
    else if (!form.has("client_secret"))
      sendJson(response, 200, { error: "incorrect_client_credentials" });
    else if (form.has("refresh_token")) sendJson(response, 200, { error: "bad_refresh_token" });
    else
      sendJson(response, 200, {
        access_token: "a",
        refresh_token: "r",
        token_type: "bearer",
        expires_in: "60",
      });
  });
  const urls = { authorization_url: `${url}/auth`, token_url: `${url}/token` };
  ok(await api.put("/v1/connections/mail", { ...provider.config, ...urls }));
  await connect();
  passTime(61_000);
  expect(await run()).toMatchObject(WAITS);
  expect(requests.at(-1).text).toMatch(/refresh_token=r&.*client_secret=/);
});

test.each([
  [503, "service_unavailable"],
  [429, "rate_limit_exceeded"],
  [200, "incorrect_client_credentials"],
])(
  "a refresh that gets a %i with the error %s leaves the user connected",
  async (status, error) => {
    const { api, provider, run, calls } = await setUp();
    const tokens = { access_token: "a", refresh_token: "r", token_type: "bearer", expires_in: 60 };
    const { url } = await serve(({ text }, response) =>
      text.includes("refresh_token")
        ? sendJson(response, status, { error })
        : sendJson(response, 200, tokens),
    );
    ok(await api.put("/v1/connections/mail", { ...provider.config, token_url: `${url}/token` }));
    await connectAt(api, pathOf(), RETURN_URL);
    passTime(61_000);
    expect(await calls(await run())).toMatchObject([
      { status: "failed", error: { code: "unreachable", message: expect.stringContaining(error) } },
    ]);
    expect((await api.get(pathOf())).status).toBe(200);
  },
);

test("an MCP server's provider is discovered, and its tools are imported as one user and called as another", async () => {
  const { api, provider, run, follow, confirm, settled } = await setUp({
    script: [callImported("whoami"), report],
  });
  const server = await serve(async ({ method, url, headers, text }, response) => {
    const metadata = {
      resource: mcpUrl,
      authorization_servers: [provider.url],
      scopes_supported: ["mail"],
    };
    if (url.pathname.startsWith("/.well-known/")) return sendJson(response, 200, metadata);
    const account = await provider.accountOf(headers.authorization);
    if (!account) return sendJson(response, 401, {});
    const handler = createMcpHandler(() => {
      const mcp = new McpServer({ name: "mail", version: "1" });
      mcp.registerTool("whoami", { description: "Who?" }, () => ({
        content: [{ type: "text", text: account }],
      }));
      return mcp;
    });
    const reply = await handler.fetch(
      new Request(mcpUrl, { method, headers, body: text || undefined }),
    );
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  const mcpUrl = `${server.url}/mcp`;
  ok(await api.put("/v1/connections/mail", { mcp_url: mcpUrl, return_urls: [RETURN_URL] }));
  const toolset = { type: "mcp", url: mcpUrl, headers };
  const importing = (fields) => api.put("/v1/toolsets/api", { ...toolset, ...fields });
  expect((await importing({})).body.detail).toContain("import_as");
  expect((await importing({ import_as: "admin-1" })).body.detail).toContain("connection mail");

  ok(await confirm(await follow("account-9", "admin-1"), "admin-1"));
  expect(ok(await importing({ import_as: "admin-1" })).tools).toEqual(["api.whoami"]);
  const waiting = await run();
  expect(waiting).toMatchObject(WAITS);
  ok(await confirm(await follow("account-1")));
  expect((await settled(waiting)).output).toBe("account-1");
});

test("a held write is not released without a token, and can be released once there is one", async () => {
  const { api, run, calls, send, hook, connect, settled } = await setUp();
  ok(await api.put("/v1/policy", { rules: [{ id: "ask", decision: "require_approval" }] }));
  const waiting = await run();
  await service.runtime.db.acrossTenants.transaction(signalRestore);
  const statusOf = async () => (await calls(waiting))[0];
  const approver = { id: "finance-1" };
  await until(async () =>
    (await api.get(`/v1/runs/${waiting.id}/events`)).text.includes("run.restored"),
  );
  ok(await api.post(`/v1/approvals/${waiting.waiting_on[0].id}/approve`, { approver }));
  async function release() {
    const { id } = await until(async () => (await statusOf()).held_by_restore && statusOf());
    ok(await api.post(`/v1/tool-calls/${id}/resolve`, { outcome: "release", approver }));
  }

  await release();
  await hook.next("connection.required");
  expect([(await statusOf()).attempts, send.requests]).toEqual([0, []]);
  await connect();
  await release();
  expect((await settled(waiting)).output).toContain("Sent as account-1");
});

test("a run behind another user's write is not asked to connect", async () => {
  const { api, run, calls, send } = await setUp({ script: [call("send", { n: 1 }), report] });
  const tool = { description: "", parameters: { type: "object" } };
  const reconcile = { tool: "find", arguments: {}, happened: "true" };
  const { executor } = scenarios.kit.tool(() => drop());
  const tools = {
    find: { ...tool, effect: "read", executor: { ...send.executor, headers } },
    send: { ...tool, executor, operation: { key: ["args.n"] }, reconcile },
  };
  ok(await api.put("/v1/config", { tools }));
  const first = await run();
  expect(first).toMatchObject(WAITS);
  const [{ id }] = await calls(first);
  expect((await run({ principal: { id: "u_2" } })).waiting_on).toEqual([
    { type: "unknown_outcome", id },
  ]);
});

test("a run behind a write whose child needs a connection waits, and names that write", async () => {
  const { api, run, calls, settled, connect, send } = await setUp({
    script: [call("task", { n: 1 }), report],
  });
  const task = {
    description: "",
    parameters: { type: "object" },
    effect: "write",
    executor: { type: "agent", agent: "child" },
    operation: { key: ["args.n"] },
  };
  const models = { child: scenarios.kit.model([call("send"), report]).config };
  const agents = { child: { model: "child", instructions: "Send it.", tools: ["send"] } };
  ok(await api.put("/v1/config", { tools: { task }, models, agents }));
  const first = await run();
  expect(first).toMatchObject(WAITS);
  const [{ id }] = await calls(first);
  const second = await run({ principal: { id: "u_2" } });
  expect(second).toMatchObject({ status: "waiting", waiting_on: [{ type: "operation", id }] });

  await connect();
  await until(async () => (await settled(second)).status === "completed");
  expect(await calls(second)).toMatchObject([{ error: { code: "operation_conflict" } }]);
  expect(send.requests).toHaveLength(1);
});

test("the testkit's provider connects a user, until they revoke their consent", async () => {
  service.runtime.publicUrl = service.url;
  onTestFinished(() => Object.assign(service.runtime, { publicUrl: PUBLIC_URL }));
  const provider = scenarios.kit.provider();
  const { executor } = scenarios.kit.tool((request) =>
    provider.accepts(request.headers.authorization) ? "Sent." : respond(401),
  );
  const { api, run } = await scenarios.setUp({
    script: [call("send"), report],
    tools: { send: { executor: { ...executor, headers } } },
    config: { connections: { mail: { ...provider.config, return_urls: [RETURN_URL] } } },
  });
  const { principalConnections } = createClient({ url: service.url, apiKey: api.key });
  const { url } = await principalConnections.authorize("u_1", "mail", { return_to: RETURN_URL });
  await principalConnections.confirm("u_1", "mail", { confirmation: await provider.consent(url) });
  expect((await run()).output).toBe("Sent.");
  provider.revoke();
  expect((await run()).output).toContain("HTTP 401");
  expect(await run()).toMatchObject(WAITS);
});
