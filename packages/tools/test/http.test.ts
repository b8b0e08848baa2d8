import { getEventListeners } from "node:events";
import { parseJson } from "@countersign/core";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { harness, SECRETS, serve, toolOf } from "./support.ts";

const http = (url, executor = {}, fields = {}) =>
  toolOf({
    description: "",
    parameters: { properties: { id: {} } },
    executor: { type: "http", url, ...executor },
    ...fields,
  });

describe("the request", () => {
  it("carries exact digits both ways, and the service's headers whatever the tenant set", async () => {
    const { url, requests } = await serve((request, response) => response.end(request.body));
    const headers = {
      "Countersign-Tenant": "other",
      "IDEMPOTENCY-KEY": "fixed",
      Authorization: { secret: "token", prefix: "Bearer " },
    };
    const body = '{"b":9007199254740993,"1":"\\u0000\\ud83d"}';
    const outcome = await harness().run(http(url, { headers }), parseJson(body), {
      principalId: "用户 5%|a@b",
      traceparent: "00-1-2-01",
    });
    expect(outcome).toEqual({ type: "result", text: body });
    expect(requests[0].headers).toMatchObject({
      authorization: `Bearer ${SECRETS.token}`,
      "content-type": "application/json",
      "countersign-tenant": "ten_1",
      "countersign-principal": "%E7%94%A8%E6%88%B7 5%25|a@b",
      "countersign-run-id": "run_1",
      "countersign-call-id": "call_1",
      "idempotency-key": "op_1",
      traceparent: "00-1-2-01",
    });
  });

  it("keeps an argument as text in the path and the query", async () => {
    const { url, requests } = await serve();
    const tool = http(`${url}/orders/{id}/lines?v=1`, { method: "GET" }, { effect: "read" });
    await harness().run(tool, {
      id: "../a?b#%2e",
      tag: ["x&y=1", 2],
      filter: { a: 1 },
      none: null,
    });
    expect(requests[0].url).toBe(
      "/orders/..%2Fa%3Fb%23%252e/lines?v=1&tag=x%26y%3D1&tag=2&filter=%7B%22a%22%3A1%7D",
    );
    expect(requests[0].headers).not.toHaveProperty("idempotency-key");
  });

  it.each([
    { id: ".." },
    { id: "." },
    { id: "" },
    { id: null },
    {},
    { id: "\ud83d" },
    { id: "a", v: 2 },
  ])("is not sent for %j", async (args) => {
    const { url, requests } = await serve();
    const outcome = await harness().run(http(`${url}/orders/{id}?v=1`, { method: "DELETE" }), args);
    expect(outcome).toMatchObject({ code: "tool_error", notApplied: true });
    expect(requests).toEqual([]);
  });

  it("needs each placeholder to be an argument, in the path", () => {
    expect(() => http("https://example.com/{order}")).toThrow("{order} is neither a property");
    expect(() => http("https://example.com/?q={id}")).toThrow("{id} is outside the path");
    expect(http("https://example.com/{user}", {}, { bind: { user: "principal.id" } }).effect).toBe(
      "write",
    );
  });

  it.each([
    ["whsec_MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIz", undefined],
    ["MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIz", undefined],
    [SECRETS.plain, { format: "raw" }],
  ])("is signed with %s", async (key, options) => {
    const { url, requests } = await serve();
    await harness().run(http(url, { signing_secret: "key" }), { id: "é" }, { secret: () => key });
    expect(new Webhook(key, options).verify(requests[0].body, requests[0].headers)).toEqual({
      id: "é",
    });
    expect(requests[0].headers["webhook-id"]).toBe("op_1");
  });

  it.each([
    { headers: { a: { secret: "gone" } } },
    { headers: { a: { principal_secret: "mine" } } },
    { signing_secret: { secret: "gone" } },
  ])("is not sent without the secret of %j", async (executor) => {
    const { url, requests } = await serve();
    expect(await harness().run(http(url, executor))).toMatchObject({
      code: "credential_missing",
      notApplied: true,
    });
    expect(requests).toEqual([]);
  });
});

describe("the outcome", () => {
  it.each([
    [400, true],
    [429, true],
    [303, false],
    [500, false],
  ])("of HTTP %i surely had no effect: %s", async (status, notApplied) => {
    const { url } = await serve((_, response) =>
      response.writeHead(status).end(`no funds${"!".repeat(9000)}`),
    );
    const outcome = await harness().run(http(url));
    expect(outcome).toMatchObject({
      code: "tool_error",
      notApplied,
      message: expect.stringMatching(`^HTTP ${status}.*: no funds`),
    });
    expect(outcome.message.length).toBeLessThan(4100);
  });

  it("surely had no effect for a connection that never opened, and not for one that broke", async () => {
    const { url, close } = await serve((_, response) => response.destroy());
    expect(await harness([]).run(http(url))).toMatchObject({
      code: "unreachable",
      notApplied: true,
    });
    expect(await harness().run(http(url))).toMatchObject({
      code: "unreachable",
      notApplied: false,
    });
    await close();
    expect(await harness().run(http(url))).toMatchObject({ code: "unreachable", notApplied: true });
  });

  it.each([200, 401])("holds no secret that the tool echoes with %i", async (status) => {
    const { url } = await serve(({ headers }, response) =>
      response.writeHead(status).end(`${headers.a} ${headers.b}`),
    );
    const tool = http(url, {
      headers: { a: { secret: "token" }, b: { principal_secret: "mine" } },
    });
    const outcome = await harness().run(
      tool,
      {},
      { principalSecret: async () => "user-token-456\n" },
    );
    expect(outcome.text ?? outcome.message).toMatch(/\[redacted\] \[redacted\]$/);
  });

  it("of an oversized 2xx is a success only for a write that does not depend on the body", async () => {
    const { url } = await serve((_, response) => response.end(Buffer.alloc(11 * 1024 * 1024)));
    const { run } = harness();
    expect(await run(http(url))).toMatchObject({
      type: "result",
      text: expect.stringMatching(/HTTP 200.*larger/),
    });
    expect(await run(http(url, {}, { effect: "read" }))).toMatchObject({ code: "tool_error" });
    expect(await run(http(url, {}, { failed_when: "!result.ok" }))).toMatchObject({
      notApplied: false,
    });
  });

  it.each(["timeout", "cancelled"])("of a write is still heard after %s", async (code) => {
    const cancel = new AbortController();
    let held = null;
    const { url } = await serve((_, response) => {
      held = response;
      if (code === "cancelled") cancel.abort();
    });
    const onLate = vi.fn();
    const tool = http(url, {}, code === "timeout" ? { timeout: "1s" } : {});
    expect(await harness().run(tool, {}, { onLate, signal: cancel.signal })).toMatchObject({
      code,
      notApplied: false,
    });
    await vi.waitUntil(() => held, 10_000);
    held.end("paid");
    await vi.waitFor(
      () => expect(onLate.mock.calls).toEqual([[{ type: "result", text: "paid" }]]),
      10_000,
    );
  });

  it("of a cancelled read closes its connection", async () => {
    const cancel = new AbortController();
    const closed = vi.fn();
    const { url } = await serve((_, response) => {
      response.on("close", closed);
      cancel.abort();
    });
    const outcome = await harness().run(
      http(url, {}, { effect: "read" }),
      {},
      { signal: cancel.signal },
    );
    expect(outcome.code).toBe("cancelled");
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 10_000);
  });

  it("of a write cancelled before it left surely had no effect, and the write never leaves", async () => {
    const { url, requests } = await serve();
    const { run } = harness();
    const cancel = new AbortController();
    const principalSecret = async () => {
      cancel.abort();
      return "user-token";
    };
    const tool = http(`${url}/write`, { headers: { a: { principal_secret: "mine" } } });
    expect(await run(tool, {}, { signal: cancel.signal, principalSecret })).toMatchObject({
      code: "cancelled",
      notApplied: true,
    });
    await run(http(`${url}/after`));
    expect(requests.map((request) => request.url)).toEqual(["/after"]);
  });
});

it("lets many calls share one signal, with no warning and no listener left", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const tool = http((await serve()).url);
  const { run } = harness();
  const { signal } = new AbortController();
  const outcomes = await Promise.all(Array.from({ length: 30 }, () => run(tool, {}, { signal })));
  expect(outcomes).toEqual(Array(30).fill({ type: "result", text: "ok" }));
  expect(warn).not.toHaveBeenCalled();
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
