import { latch, startTestkit } from "@countersign/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { until, useService } from "../support/index.ts";

const ORIGIN = "https://app.example.com";
const service = useService({ env: { COUNTERSIGN_CORS_ORIGINS: ORIGIN } });
const kit = await startTestkit();
afterAll(kit.close);

const key = { name: "ci", scopes: ["runs:read"] };
const model = { base_url: "https://models.example.com/v1", model: "m" };

test("the open routes need no key", async () => {
  const anyone = service.admin.withKey();
  expect((await anyone.get("/healthz")).body).toEqual({ status: "ok" });
  expect((await anyone.get("/readyz")).body.database).toBe("up");
  expect((await anyone.get("/openapi.json")).body.openapi).toBe("3.1.0");
  expect((await anyone.get("/.well-known/jwks.json")).body.keys).toEqual([
    expect.objectContaining({ kty: "OKP", crv: "Ed25519" }),
  ]);
});

describe("bodies", () => {
  test("a byte order mark is tolerated, and numbers and key order are kept", async () => {
    const api = await service.newTenant();
    const params = '{"seed":9007199254740993,"logit_bias":{"9":1,"1":2},"x":"\\u0000\\ud83d"}';
    const body = `\uFEFF{"base_url":"${model.base_url}","model":"m","params":${params}}`;
    expect((await api.put("/v1/models/m", body)).status).toBe(201);
    expect((await api.get("/v1/models/m")).text).toContain(params);
  });

  test.each([
    ["broken JSON", '{"value": hunter2}', {}, 400, "not valid JSON"],
    ["bytes that are not UTF-8", new Uint8Array([0x22, 0xff, 0x22]), {}, 400, "UTF-8"],
    ["deep nesting", "[".repeat(500) + "]".repeat(500), {}, 400, "nests deeper"],
    ["no body", "", {}, 400, "value: is required"],
    ["null", "null", {}, 400, "must be an object"],
    ["a form", "{}", { "content-type": "application/x-www-form-urlencoded" }, 415, "Content-Type"],
    ["gzip", "{}", { "content-encoding": "gzip" }, 415, "Content-Encoding"],
    ["huge headers", "{}", { cookie: "x".repeat(20_000) }, 431, "headers must be at most"],
    ["too much", `"${"x".repeat(8 * 1024 * 1024)}"`, {}, 413, "8388608 bytes"],
  ])("%s is refused with the cause", async (_, body, headers, status, cause) => {
    const api = await service.newTenant();
    const reply = await api.put("/v1/secrets/s", body, headers);
    expect(reply.headers["content-type"]).toContain("application/problem+json");
    expect(reply.body).toMatchObject({ status, detail: expect.stringContaining(cause) });
    expect(reply.text).not.toContain("hunter2");
  });

  test.each([
    [{ colour: 1 }, "colour", "is not a known field"],
    [{ price: { input: 1 } }, "price.output", "is required"],
    [{ api_key: { secret: "a b" } }, "api_key.secret", "must be 1 to 128"],
    [{ api_key: 5 }, "api_key", "must be a string or an object"],
    [{ headers: { "a b": "c" } }, "headers.a b", "is not a header name"],
    [{ headers: { a: { secret: "s", suffix: "" } } }, "headers.a.suffix", "is not a known field"],
    [{ model: "" }, "model", "must not be empty"],
    [{ retries: 21 }, "retries", "must be at most 20"],
    [{ fallback: Array(9).fill("m") }, "fallback", "must have at most 8 items"],
    [{ api: "soap" }, "api", '"chat_completions"'],
  ])("%j names its field", async (fields, path, message) => {
    const api = await service.newTenant();
    const { body } = await api.put("/v1/models/m", { ...model, ...fields });
    expect(body).toMatchObject({ status: 400, code: "invalid_request" });
    expect(body.errors).toEqual([{ path, message: expect.stringContaining(message) }]);
  });
});

test("a flood of list items is refused unread, unless it is in free-form JSON", async () => {
  const api = await service.newTenant();
  const many = Array(200_000).fill(1);
  const flooded = await api.put("/v1/config", { webhooks: { w: { events: many } } });
  expect(flooded.body.errors).toEqual([{ path: "", message: expect.stringContaining("200000") }]);
  expect((await api.put("/v1/models/m", { ...model, params: { many } })).status).toBe(201);
});

test("a POST ignores no field and no query parameter", async () => {
  const api = await service.newTenant();
  const rotated = await api.post("/v1/webhooks/w/rotate", { secret: "whsec_mine" });
  expect(rotated.body.errors).toEqual([{ path: "secret", message: "is not a known field" }]);
  expect((await api.post("/v1/keys?dry_run=true", key)).body.errors[0].path).toBe("dry_run");
});

test("no path or query parameter of any route makes a 500", async () => {
  const api = await service.newTenant();
  const { paths } = (await api.get("/openapi.json")).body;
  const cursor = Buffer.from('{"after":"\\u0000"}').toString("base64url");
  for (const [path, operations] of Object.entries(paths)) {
    if (!path.startsWith("/v1/")) continue;
    const caller = path.startsWith("/v1/tenants") ? service.admin : api;
    const fill = (value) => path.replace(/\{\w+\}/g, value);
    const urls = [`${fill("x")}?cursor=%00`];
    if (path.includes("{")) urls.push(fill("%00"), fill("%ED%A0%80"), fill("x".repeat(3000)));
    for (const [method, { parameters = [] }] of Object.entries(operations)) {
      const paged = parameters.some(({ name }) => name === "cursor");
      for (const url of paged ? [...urls, `${fill("x")}?cursor=${cursor}`] : urls) {
        const { status, body } = await caller[method](url);
        expect([400, 404], `${method} ${url}`).toContain(status);
        expect(body.code).toBeTypeOf("string");
      }
    }
  }
});

test("a list comes in pages, newest first", async () => {
  const api = await service.newTenant();
  for (const name of ["b", "c", "a"]) await api.put(`/v1/secrets/${name}`, { value: "v" });
  const first = (await api.get("/v1/secrets?limit=2")).body;
  const second = (await api.get(`/v1/secrets?limit=2&cursor=${first.next_cursor}`)).body;
  expect([...first.data, ...second.data].map(({ name }) => name)).toEqual(["a", "c", "b"]);
  expect(second.next_cursor).toBeNull();
  expect((await api.get("/v1/secrets?cursor=junk")).body.errors[0].path).toBe("cursor");
  expect((await api.get("/v1/secrets?limit=1001")).body.errors[0].path).toBe("limit");
});

test("only the listed origins may call from a page", async () => {
  const preflight = (origin) =>
    fetch(`${service.url}/v1/keys`, {
      method: "OPTIONS",
      headers: { origin, "access-control-request-method": "POST" },
    }).then(({ headers }) => headers.get("access-control-allow-origin"));
  expect(await preflight(ORIGIN)).toBe(ORIGIN);
  expect(await preflight("https://other.example.com")).toBeNull();
  const refused = await service.admin.withKey().get("/v1/keys", undefined, { origin: ORIGIN });
  expect(refused.headers["access-control-allow-origin"]).toBe(ORIGIN);
});

describe("Idempotency-Key", () => {
  const once = { "idempotency-key": "k-1" };

  test("a repeat returns the same resource without its secret; another body is 422", async () => {
    const api = await service.newTenant();
    const { api_key, ...created } = (await api.post("/v1/keys", key, once)).body;
    const reordered = { scopes: key.scopes, name: key.name };
    const repeat = await api.post("/v1/keys", reordered, { "idempotency-key": '"k-1"' });
    expect(api_key).toMatch(/^cs_/);
    expect([repeat.status, repeat.body]).toEqual([201, created]);
    expect(repeat.headers["idempotent-replayed"]).toBe("true");
    expect((await api.post("/v1/keys", { ...key, name: "other" }, once)).status).toBe(422);
  });

  test("racing requests make one resource", async () => {
    const api = await service.newTenant();
    const replies = await Promise.all(
      Array.from({ length: 12 }, () => api.post("/v1/keys", key, once)),
    );
    expect(replies.filter(({ body }) => body.api_key)).toHaveLength(1);
    for (const { status } of replies) expect([201, 409]).toContain(status);
    expect((await api.get("/v1/keys")).body.data).toHaveLength(2);
  });

  test("each tenant, each principal and the admin have keys of their own", async () => {
    const [a, b] = [await service.newTenant(), await service.newTenant()];
    const own = { name: "own", scopes: ["keys:write"], principal: { id: "u_42" } };
    const user = a.withKey((await a.post("/v1/keys", own)).body.api_key);
    for (const api of [a, b, user]) {
      expect((await api.post("/v1/keys", own, once)).body.api_key).toBeDefined();
    }
    const tenant = (await service.admin.post("/v1/tenants", { name: "t" }, once)).body;
    const repeat = (await service.admin.post("/v1/tenants", { name: "t" }, once)).body;
    expect(repeat).toEqual({ ...tenant, api_key: undefined });
  });

  test("a run's key is in flight while its request waits, then gives the run as it is", async () => {
    const api = await service.newTenant();
    const gate = latch();
    const scripted = kit.model([() => gate.opened.then(() => "Done.")]);
    await api.put("/v1/config", {
      models: { m: scripted.config },
      agents: { a: { model: "m", instructions: "Help." } },
    });
    const run = { agent: "a", input: "Hi", principal: { id: "u_42" } };
    const first = api.post("/v1/runs?wait=20s", run, once);
    await scripted.received(1);
    expect((await api.post("/v1/runs", run, once)).status).toBe(409);
    gate.open();
    const { body } = await first;
    expect(body.status).toBe("completed");
    expect((await api.post("/v1/runs", run, once)).body).toEqual(body);
  });

  test("a refused request leaves its key free", async () => {
    const api = await service.newTenant();
    expect((await api.post("/v1/webhooks/w/rotate", "", once)).status).toBe(404);
    await api.put("/v1/webhooks/w", { url: "https://example.com", events: ["run.failed"] });
    expect((await api.post("/v1/webhooks/w/rotate", "", once)).body.secret).toMatch(/^whsec_/);
    expect((await api.post("/v1/webhooks/w/rotate", "", once)).body).not.toHaveProperty("secret");
  });

  test("a key whose process died is in flight only until its hold runs out", async () => {
    const api = await service.newTenant();
    const { id } = (await api.post("/v1/keys", key, once)).body;
    // What a process leaves behind that dies after its commit.
    await service.runtime.db.acrossTenants.query(
      "update request_keys set held_until = now() + interval '1 hour' where tenant_id = $1",
      [api.id],
    );
    expect((await api.post("/v1/keys", key, once)).body.code).toBe("idempotency_key_in_flight");
    await service.runtime.db.acrossTenants.query(
      "update request_keys set held_until = now() where tenant_id = $1",
      [api.id],
    );
    const repeat = await until(async () => (await api.post("/v1/keys", key, once)).body.id);
    expect(repeat).toBe(id);
  });
});
