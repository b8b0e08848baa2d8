import { Webhook } from "standardwebhooks";
import { afterAll, expect, test } from "vitest";
import { drop, respond, startTestkit } from "./index.ts";

const kit = await startTestkit();
afterAll(kit.close);

const post = (url, body = "{}", headers = {}) => fetch(url, { method: "POST", body, headers });

test("a tool records the exact request, and counts only what took place", async () => {
  const tool = kit.tool(({ number, args }) => (number === 1 ? respond(409, "no") : args));
  expect((await post(tool.url, '{"n": 9007199254740993}')).status).toBe(409);
  expect(await (await fetch(`${tool.url}/orders/1?q=a`)).json()).toEqual({ q: "a" });
  expect(tool.requests[0].text).toBe('{"n": 9007199254740993}');
  expect(tool.effects).toBe(1);
});

test.each([
  ["reply", 1],
  ["effect", 0],
])("a request held before its %s has had %i effects", async (before, effects) => {
  const tool = kit.tool();
  const release = tool.hold(before);
  const reply = post(tool.url);
  await tool.received();
  expect(tool.effects).toBe(effects);
  release();
  expect([(await reply).status, tool.effects]).toEqual([200, 1]);
});

test.each([
  [true, { id: 1 }, 1],
  [false, { id: 2 }, 2],
])("a resend after a dropped connection, idempotent: %s", async (idempotent, result, effects) => {
  const tool = kit.tool(({ number: id }) => (id === 1 ? drop({ id }) : { id }), { idempotent });
  const send = () => post(tool.url, "{}", { "idempotency-key": "k" });
  await expect(send()).rejects.toThrow();
  expect([await (await send()).json(), tool.effects]).toEqual([result, effects]);
});

test("a receiver hands out each verified and accepted event once", async () => {
  const secret = `whsec_${btoa("a".repeat(24))}`;
  const hook = kit.webhook({ secret, status: (_, attempt) => (attempt === 1 ? 503 : 200) });
  const deliver = async (id, key = secret) => {
    const body = JSON.stringify({ id, type: "run.completed" });
    const now = new Date();
    const reply = await post(hook.url, body, {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(key).sign(id, now, body),
    });
    return reply.status;
  };
  const waiting = Promise.all([hook.next("run.completed"), hook.next()]);
  expect(await deliver("forged", `whsec_${btoa("b".repeat(24))}`)).toBe(401);
  const statuses = [];
  for (const id of ["a", "a", "a", "b", "b"]) statuses.push(await deliver(id));
  expect(statuses).toEqual([503, 200, 200, 503, 200]);
  expect((await waiting).map((event) => event.id)).toEqual(["a", "b"]);
});

test("a wait that fails says what it was waiting for", async () => {
  const impatient = await startTestkit({ timeoutMs: 1 });
  await expect(impatient.webhook().next("run.failed")).rejects.toThrow(/run.failed .* it has \[\]/);
  await impatient.close();
});
