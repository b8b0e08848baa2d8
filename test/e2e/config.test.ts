import { describe, expect, test } from "vitest";
import { useService } from "../support/index.ts";

const service = useService();

const model = { base_url: "https://models.example.com/v1", model: "m" };
const priced = { ...model, price: { input: 1, output: 2 } };
const parameters = { type: "object", properties: { amount: { type: "number" } } };
const executor = { type: "http", url: "https://shop.example.com/refund" };
const tool = { description: "Refunds", parameters, executor };
const agent = { model: "m", instructions: "Help.", tools: ["refund"] };
const webhook = { url: "https://shop.example.com/hook", events: ["run.failed"] };
const rule = { id: "small", tools: ["refund"], when: "args.amount < 100", decision: "allow" };

async function shop(more = {}) {
  const api = await service.newTenant();
  const config = { models: { m: model }, tools: { refund: tool }, agents: { a: agent }, ...more };
  expect((await api.put("/v1/config", config)).body).toHaveProperty("changes");
  return api;
}

test.each([
  ["secrets", { value: "one" }, { value: "two" }],
  ["models", model, priced],
  ["tools", tool, { ...tool, effect: "read" }],
  ["agents", agent, { ...agent, instructions: "Help more." }],
  ["webhooks", webhook, { ...webhook, events: ["run.completed"] }],
])("%s get a new version only when they change, also after a delete", async (kind, one, two) => {
  const api = await shop();
  const path = `/v1/${kind}/x`;
  const put = (body) => api.put(path, body).then(({ status, body }) => [status, body.version]);
  expect([await put(one), await put(one), await put(two)].flat()).toEqual([201, 1, 200, 1, 200, 2]);
  expect((await api.get(`/v1/${kind}`)).body.data[0]).toEqual((await api.get(path)).body);
  expect((await api.delete(path)).status).toBe(204);
  expect([(await api.get(path)).status, (await api.delete(path)).status]).toEqual([404, 404]);
  expect(await put(one)).toEqual([201, 3]);
  const versions = await api.get(`${path}/versions`);
  expect(versions.body.data.map(({ version }) => version)).toEqual([3, 2, 1]);
  expect(versions.text).not.toMatch(/"value"|whsec_/);
});

test.each([
  ["models", { ...model, api_key: { secret: "none" } }, "api_key"],
  ["models", { ...model, fallback: ["none"] }, "fallback.0"],
  ["models", { ...model, params: { tools: [] } }, "params.tools"],
  ["tools", { ...tool, parameters: { type: "object", required: 1 } }, "parameters.required"],
  ["tools", { ...tool, executor: { type: "agent", agent: "none" } }, "executor.agent"],
  ["tools", { ...tool, executor: { type: "ftp" } }, "executor.type"],
  [
    "tools",
    { ...tool, executor: { ...executor, signing_secret: "none" } },
    "executor.signing_secret",
  ],
  ["tools", { ...tool, failed_when: "result.(" }, "failed_when"],
  ["tools", { ...tool, compensate: { tool: "none", arguments: {} } }, "compensate.tool"],
  [
    "tools",
    { ...tool, reconcile: { tool: "refund", arguments: {}, happened: "true" } },
    "reconcile.tool",
  ],
  [
    "tools",
    {
      ...tool,
      executor: { type: "agent", agent: "a" },
      compensate: { tool: "refund", arguments: {} },
    },
    "compensate",
  ],
  ["tools", { ...tool, bind: { ["__proto__"]: "principal.id" } }, "bind.__proto__"],
  ["agents", { ...agent, model: "none" }, "model"],
  ["agents", { ...agent, tools: ["refund", "none"] }, "tools.1"],
  ["agents", { ...agent, tools: [], tool_choice: "refund" }, "tool_choice"],
  ["agents", { ...agent, limits: { cost_usd: 1 } }, "limits.cost_usd"],
  [
    "agents",
    { ...agent, output_schema: { type: "object", required: 1 } },
    "output_schema.required",
  ],
  ["agents", { ...agent, workflow: [{ id: "s", tool: "none" }] }, "workflow.0.tool"],
  [
    "agents",
    { ...agent, verifiers: [{ id: "v", type: "tool", tool: "none", check: "true" }] },
    "verifiers.0.tool",
  ],
])("%s: %j is refused at its field, and nothing is stored", async (kind, body, path) => {
  const api = await shop();
  const reply = await api.put(`/v1/${kind}/x`, body);
  expect(reply.body.errors).toEqual([{ path, message: expect.any(String) }]);
  expect((await api.get(`/v1/${kind}/x`)).status).toBe(404);
});

test("a new tenant has the default policy, and a rule is checked against its tools", async () => {
  const api = await shop();
  expect((await api.get("/v1/policy")).body).toMatchObject({
    version: 1,
    rules: expect.any(Array),
  });
  const misspelt = await api.put("/v1/policy", { rules: [{ ...rule, when: "args.amont < 100" }] });
  expect(misspelt.body.errors[0].path).toBe("rules.0.when");
  expect((await api.put("/v1/policy", { rules: [rule] })).body.version).toBe(2);
  expect((await api.get("/v1/policy/versions")).body.data).toHaveLength(2);
});

test("a change that would break another resource is refused", async () => {
  const api = await shop({
    models: { m: { ...priced, fallback: ["spare"] }, spare: priced },
    agents: { a: { ...agent, limits: { cost_usd: 1 } } },
    policy: { rules: [rule] },
  });
  expect((await api.put("/v1/models/spare", model)).body.detail).toContain('break agent "a"');
  const renamed = { type: "object", properties: { cents: { type: "number" } } };
  const reply = await api.put("/v1/tools/refund", { ...tool, parameters: renamed });
  expect(reply.body.detail).toContain("break the policy: rules.0.when");
});

test("a tool can always be deleted, and its dangling name blocks no other change", async () => {
  const api = await shop({
    secrets: { key: { value: "sk-1" } },
    models: { m: { ...model, api_key: { secret: "key" } } },
    policy: { rules: [rule] },
  });
  expect((await api.delete("/v1/models/m")).body).toMatchObject({
    status: 409,
    detail: 'The model "m" is used by agent "a".',
  });
  expect((await api.delete("/v1/secrets/key")).body.detail).toContain('model "m"');
  expect((await api.delete("/v1/tools/refund")).status).toBe(204);
  expect((await api.put("/v1/tools/other", tool)).status).toBe(201);
  expect((await api.put("/v1/models/m", priced)).status).toBe(200);
});

test("a tool says whether it is strict, and a key written into a model is never shown", async () => {
  const api = await shop();
  const loose = { ...parameters, patternProperties: { "^x": { type: "string" } } };
  expect((await api.put("/v1/tools/t", { ...tool, parameters: loose })).body.strict).toBe(false);
  expect((await api.get("/v1/tools/refund")).body).toMatchObject({ strict: true, effect: "write" });
  const { body } = await api.put("/v1/models/m", { ...model, api_key: "sk-literal" });
  expect(body).toMatchObject({ api_key: "[redacted]", warnings: [{ path: "api_key" }] });
  expect((await api.put("/v1/models/m", { ...model, api_key: body.api_key })).status).toBe(400);
});

describe("PUT /v1/config", () => {
  const review = {
    description: "Reviews",
    parameters,
    executor: { type: "agent", agent: "judge" },
  };
  const verifiers = [{ id: "v", type: "tool", tool: "review", check: "true" }];
  const config = {
    secrets: { key: { value: "sk-hidden" } },
    models: { m: model },
    tools: { review },
    agents: {
      author: { model: "m", instructions: "", verifiers },
      judge: { model: "m", instructions: "" },
    },
    webhooks: { w: webhook },
  };

  test("reports on a dry run what it then applies, and nothing the second time", async () => {
    const api = await service.newTenant();
    const dry = (await api.put("/v1/config?dry_run=true", config)).body;
    expect((await api.get("/v1/agents")).body.data).toEqual([]);
    const real = await api.put("/v1/config", config);
    expect(real.text).not.toContain("sk-hidden");
    expect(real.body.changes).toHaveLength(6);
    expect(real.body.changes.map(({ secret, ...change }) => change)).toEqual(dry.changes);
    expect(real.body.changes.at(-1).secret).toMatch(/^whsec_/);
    expect(real.body.warnings).toMatchObject([{ path: "agents.author.verifiers.0.tool" }]);
    const again = (await api.put("/v1/config", config)).body;
    expect(again).toMatchObject({ changes: [], revision: real.body.revision });
  });

  test("refuses the name __proto__, and does not drop it", async () => {
    const api = await service.newTenant();
    const { body } = await api.put("/v1/config", { models: { m: model, ["__proto__"]: model } });
    expect(body.errors).toEqual([{ path: "models.__proto__", message: "cannot be used as a key" }]);
    expect((await api.put("/v1/models/__proto__", model)).status).toBe(400);
  });

  test("applies nothing if any part is wrong", async () => {
    const api = await service.newTenant();
    const { body } = await api.put("/v1/config", { ...config, policy: { rules: [rule] } });
    expect(body.errors.map(({ path }) => path)).toEqual(["policy.rules.0.tools.0"]);
    expect((await api.get("/v1/secrets")).body.data).toEqual([]);
    const many = Object.fromEntries(Array.from({ length: 33 }, (_, n) => [`w${n}`, webhook]));
    expect((await api.put("/v1/config", { webhooks: many })).body.code).toBe("limit_reached");
    expect((await api.put("/v1/models/m?dry_run=true", model)).status).toBe(400);
  });
});

test("racing changes each get a version of their own", async () => {
  const api = await shop();
  const replies = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) => api.put("/v1/agents/a", { ...agent, instructions: `${n}` })),
  );
  expect(replies.map(({ body }) => body.version).sort()).toEqual([2, 3, 4, 5, 6, 7]);
});

test("an old revision stays as it was, and shares its unchanged resources", async () => {
  const api = await shop();
  await api.put("/v1/agents/a", { ...agent, instructions: "New." });
  const [old, now] = await Promise.all([2, 3].map((at) => service.runtime.catalogs.at(api.id, at)));
  expect([old, now].map(({ agents }) => agents.get("a").instructions)).toEqual(["Help.", "New."]);
  expect(now.tools.get("refund")).toBe(old.tools.get("refund"));
});

test("a toolset makes tools, reports the difference, and takes them along when deleted", async () => {
  const api = await shop();
  const toolset = (ids, more) => ({
    type: "openapi",
    base_url: "https://crm.example.com",
    document: {
      openapi: "3.1.0",
      info: { title: "CRM", version: "1" },
      paths: Object.fromEntries(ids.map((id) => [`/${id}`, { get: { operationId: id } }])),
    },
    ...more,
  });
  const first = await api.put("/v1/toolsets/crm", toolset(["a", "b"]));
  expect(first.body).toMatchObject({ version: 1, tools: ["crm.a", "crm.b"], skipped: [] });
  expect((await api.put("/v1/toolsets/crm", toolset(["a", "b"]))).body.version).toBe(1);
  expect((await api.get("/v1/tools/crm.a")).body).toMatchObject({ toolset: "crm", effect: "read" });
  expect((await api.put("/v1/tools/crm.a", tool)).body.detail).toContain('toolset "crm"');
  await api.put("/v1/agents/a", { ...agent, tools: ["crm.a"] });

  const faulty = toolset(["b"], { overrides: { b: { failed_when: "(" } } });
  const { errors } = (await api.put("/v1/toolsets/crm", faulty)).body;
  expect(errors[0].path).toBe("overrides.b.failed_when");
  const next = toolset(["b", "c"], { overrides: { b: { trust: "trusted" } } });
  const { diff } = (await api.put("/v1/toolsets/crm", next)).body;
  expect(diff).toEqual({ added: ["crm.c"], changed: ["crm.b"], removed: ["crm.a"] });

  expect((await api.delete("/v1/toolsets/crm")).status).toBe(204);
  expect((await api.get("/v1/tools")).body.data.map(({ name }) => name)).toEqual(["refund"]);
});

test("an address that the operator has not allowed is refused when it is saved", async () => {
  await service.restart({ COUNTERSIGN_ALLOW_PRIVATE: "" });
  const api = await service.newTenant();
  const { url } = service;
  const { body } = await api.put("/v1/config", {
    models: { m: { ...model, base_url: url } },
    tools: { t: { ...tool, executor: { type: "http", url } } },
    webhooks: { w: { ...webhook, url } },
  });
  const paths = ["models.m.base_url", "tools.t.executor.url", "webhooks.w.url"];
  expect(body.errors.map(({ path }) => path)).toEqual(paths);
});
