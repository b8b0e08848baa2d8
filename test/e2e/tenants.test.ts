import { startTestkit } from "@countersign/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { until, useService } from "../support/index.ts";

const service = useService();
const kit = await startTestkit();
afterAll(kit.close);

const { admin } = service;
const sql = (text, values = []) => service.runtime.db.acrossTenants.query(text, values);

async function keyWith(api, scopes, fields = {}) {
  const { body } = await api.post("/v1/keys", { name: "test", scopes, ...fields });
  return { ...api.withKey(body.api_key), id: body.id };
}

async function tablesHolding(text) {
  const tables = await sql("select tablename from pg_tables where schemaname = current_schema()");
  const found = [];
  for (const { tablename } of tables) {
    const rows = await sql(`select from "${tablename}" t where strpos(t::text, $1) > 0`, [text]);
    if (rows.length > 0) found.push(tablename);
  }
  return found;
}

describe("tenants", () => {
  test("the admin creates, lists, changes and acts within them", async () => {
    const api = await service.newTenant({ concurrent_runs: 5, cost_usd_per_day: 2.5 });
    const limits = { concurrent_runs: null, requests_per_minute: 100 };
    const patched = (await admin.patch(`/v1/tenants/${api.id}`, { limits })).body;
    expect(patched.limits).toEqual({ cost_usd_per_day: 2.5, requests_per_minute: 100 });
    expect((await admin.get("/v1/tenants")).body.data[0]).toEqual(patched);

    const within = (id) => admin.get("/v1/me", undefined, { "countersign-tenant": id });
    expect((await within(api.id)).body).toMatchObject({ tenant_id: api.id, key_id: null });
    expect((await within("ten_none")).status).toBe(404);
    expect((await admin.get("/v1/me")).body.errors[0].path).toBe("Countersign-Tenant");
  });

  test("a tenant's key reaches neither the admin's routes nor another tenant", async () => {
    const [api, other] = [await service.newTenant(), await service.newTenant()];
    const foreign = await keyWith(other, ["runs:read"]);
    await other.put("/v1/secrets/s", { value: "theirs" });
    expect((await api.get("/v1/tenants")).status).toBe(403);
    expect((await api.get("/v1/me", undefined, { "countersign-tenant": other.id })).status).toBe(
      404,
    );
    expect((await api.delete(`/v1/keys/${foreign.id}`)).status).toBe(404);
    expect((await api.get("/v1/secrets/s")).status).toBe(404);
  });

  test("deleting one leaves no row of it, and no secret was ever stored in the clear", async () => {
    const [api, other] = [
      await service.newTenant({ requests_per_minute: 100 }),
      await service.newTenant(),
    ];
    await api.put("/v1/secrets/s", { value: "tenant-secret-value" });
    await api.put("/v1/principals/u_42/secrets/s", { value: "principal-secret-value" });
    await api.put("/v1/webhooks/w", { url: "https://example.com", events: ["run.failed"] });
    const rotated = await api.post("/v1/webhooks/w/rotate", {}, { "idempotency-key": "k" });
    for (const secret of ["secret-value", rotated.body.secret, api.key]) {
      expect(await tablesHolding(secret)).toEqual([]);
    }
    await api.put("/v1/models/m", kit.model(["Done."]).config);
    await api.put("/v1/agents/a", { model: "m", instructions: "Help." });
    await api.post("/v1/runs?wait=20s", { agent: "a", input: "Hi", principal: { id: "u_42" } });
    expect(await tablesHolding(api.id)).toEqual(expect.arrayContaining(["secrets", "events"]));

    expect((await admin.delete(`/v1/tenants/${api.id}`)).status).toBe(204);
    expect(await tablesHolding(api.id)).toEqual([]);
    expect((await api.get("/v1/me")).status).toBe(401);
    expect((await other.get("/v1/policy")).status).toBe(200);
  });

  test("requests past requests_per_minute get 429 until the minute is over", async () => {
    const [api, other] = [
      await service.newTenant({ requests_per_minute: 5 }),
      await service.newTenant(),
    ];
    const replies = await Promise.all(Array.from({ length: 12 }, () => api.get("/v1/me")));
    const refused = replies.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(7);
    expect(Number(refused[0].headers["retry-after"])).toBeGreaterThan(0);
    expect((await other.get("/v1/me")).status).toBe(200);
    await sql("update request_windows set ends_at = now() where tenant_id = $1", [api.id]);
    expect((await api.get("/v1/me")).status).toBe(200);
  });
});

describe("keys", () => {
  test("a missing, revoked or expired key is 401", async () => {
    const api = await service.newTenant();
    expect((await api.withKey().get("/v1/me")).headers["www-authenticate"]).toBe("Bearer");
    const revoked = await keyWith(api, ["config:read"]);
    expect((await revoked.get("/v1/policy")).status).toBe(200);
    await api.delete(`/v1/keys/${revoked.id}`);
    expect((await revoked.get("/v1/policy")).status).toBe(401);
    const brief = await keyWith(api, ["config:read"], { expires_in: "50ms" });
    await until(async () => (await brief.get("/v1/me")).body.detail === "This key has expired.");
  });

  test("every operation refuses a key that lacks only its scope", async () => {
    const api = await service.newTenant();
    const { scopes } = (await api.get("/v1/me")).body;
    const user = await keyWith(api, scopes, { principal: { id: "u_42" } });
    const { paths } = (await api.get("/openapi.json")).body;
    for (const scope of scopes) {
      const lacking = await keyWith(api, scopes.toSpliced(scopes.indexOf(scope), 1));
      for (const [path, operations] of Object.entries(paths)) {
        for (const [method, operation] of Object.entries(operations)) {
          if (operation["x-scope"] !== scope || operation["x-or-scope"]) continue;
          for (const key of operation["x-backend-only"] ? [lacking, user] : [lacking]) {
            const { status } = await key[method](path.replace(/\{\w+\}/g, "x"));
            expect(status, `${method} ${path}`).toBe(403);
          }
        }
      }
    }
  });

  test("a key grants no more scopes, principals or time than it has", async () => {
    const api = await service.newTenant();
    const principal = { id: "u_42", roles: ["support"] };
    const user = await keyWith(api, ["keys:write"], { principal, expires_in: "1h" });
    const grant = (fields) =>
      user.post("/v1/keys", { name: "k", scopes: ["keys:write"], principal, ...fields });
    for (const more of [
      { scopes: ["runs:write"] },
      { principal: undefined },
      { principal: { ...principal, id: "u_43" } },
      { principal: { ...principal, roles: [] } },
      { principal: { ...principal, attributes: { tier: "gold" } } },
      { expires_in: "2h" },
    ]) {
      expect((await grant(more)).status, JSON.stringify(more)).toBe(403);
    }
    expect((await grant({})).body.expires_at).toBe((await user.get("/v1/me")).body.expires_at);
    expect((await user.get("/v1/keys")).body.data).toHaveLength(2);
    expect((await user.delete(`/v1/keys/${(await api.get("/v1/me")).body.key_id}`)).status).toBe(
      404,
    );
  });

  test("a principal's key sees no instructions, and only its own secrets", async () => {
    const api = await service.newTenant();
    const executor = { type: "http", url: "https://example.com/private" };
    await api.put("/v1/config", {
      models: { m: { base_url: "https://example.com", model: "m" } },
      tools: { t: { description: "", parameters: { type: "object" }, executor } },
      agents: {
        a: {
          model: "m",
          instructions: "private",
          workflow: [{ id: "s", loop: true, instructions: "private" }],
        },
      },
    });
    const user = await keyWith(api, ["config:read", "config:write"], { principal: { id: "u_42" } });
    for (const path of ["agents", "agents/a", "agents/a/versions", "tools", "tools/t"]) {
      expect((await api.get(`/v1/${path}`)).text).toContain("private");
      const { status, text } = await user.get(`/v1/${path}`);
      expect([status, text.includes("private")]).toEqual([200, false]);
    }

    const put = (id) => user.put(`/v1/principals/${id}/secrets/crm`, { value: "token" });
    expect([(await put("u_42")).status, (await put("u_42")).status]).toEqual([201, 200]);
    expect((await put("u_43")).status).toBe(404);
    expect((await api.get("/v1/principals/u_42/secrets")).body.data).toEqual([
      { principal_id: "u_42", name: "crm", version: 1, updated_at: expect.any(String) },
    ]);
    expect((await user.delete("/v1/principals/u_42/secrets/crm")).status).toBe(204);
    expect((await api.get("/v1/principals/u_42/secrets/crm")).status).toBe(404);
  });
});
