import { cleanUp, newId } from "@countersign/runtime";
import { insertDeliveries, leaseDelivery } from "@countersign/store";
import { latch, startTestkit } from "@countersign/testkit";
import { afterAll, expect, test } from "vitest";
import { until, useService } from "../support/index.ts";

const service = useService({ env: { COUNTERSIGN_LEASE: "1s" } });
const kit = await startTestkit();
afterAll(kit.close);

const sql = (text, values = []) => service.runtime.db.acrossTenants.query(text, values);

async function subscribe(options = {}, name = "w", tenant = undefined) {
  const api = tenant ?? (await service.newTenant());
  const hook = kit.webhook(options);
  const path = `/v1/webhooks/${name}`;
  const put = () => api.put(path, { url: hook.url, events: ["run.completed"] });
  hook.secret = (await put()).body.secret;

  /** Adds no job, so the sweeper has to find the delivery. */
  async function emit(count = 1, tx = service.runtime.db.acrossTenants) {
    const rows = Array.from({ length: count }, () => {
      const [id, type] = [newId("msg"), "run.completed"];
      const body = JSON.stringify({ id, type, tenant_id: api.id, data: { text: "größe 😀" } });
      return { tenantId: api.id, id, webhook: name, eventType: type, threadId: "t", body };
    });
    await insertDeliveries(tx, rows);
    return rows[0].id;
  }
  const logged = (id, matches) =>
    until(async () => {
      const { body } = await api.get(`${path}/deliveries/${id}`);
      return matches(body) && body;
    });
  const retry = (id) => api.post(`${path}/deliveries/${id}/retry`);
  return { api, hook, put, emit, logged, retry };
}

test("a failed delivery is logged and tried again under the same id", async () => {
  const { api, hook, emit, logged, retry } = await subscribe({
    status: (_event, attempt) => (attempt === 1 ? 503 : 204),
  });
  const id = await emit();
  const failed = await logged(id, ({ last_status }) => last_status === 503);
  const waitMs = Date.parse(failed.next_attempt_at) - Date.parse(failed.last_attempt_at);
  expect([failed.status, Math.floor(waitMs / 1000)]).toEqual(["pending", 5]);

  expect((await retry(id)).status).toBe(202);
  const sent = await logged(id, ({ status }) => status === "succeeded");
  expect(sent).toMatchObject({ attempts: 2, last_error: null, body: hook.events[0] });
  expect(hook.deliveries.map(({ headers }) => headers["webhook-id"])).toEqual([id, id]);
  expect((await api.get("/v1/webhooks/w/deliveries?status=succeeded")).body.data).toHaveLength(1);
  expect((await api.get("/v1/webhooks/w/deliveries?status=pending")).body.data).toEqual([]);
});

test("410 disables the webhook until its next PUT", async () => {
  let status = 410;
  const { api, hook, put, emit, logged, retry } = await subscribe({ status: () => status });
  await logged(await emit(), (delivery) => delivery.status === "failed");
  expect((await api.get("/v1/webhooks/w")).body.disabled).toBe(true);
  const missed = await emit();
  await logged(missed, (delivery) => delivery.status === "failed");
  expect(hook.deliveries).toHaveLength(1);
  expect((await retry(missed)).body.code).toBe("webhook_disabled");

  status = 204;
  expect((await put()).body).toMatchObject({ disabled: false, version: 1 });
  await retry(missed);
  expect((await hook.next()).id).toBe(missed);
});

test("after rotation both secrets sign, until the old one's day is over", async () => {
  const { api, hook, emit } = await subscribe();
  const { secret } = (await api.post("/v1/webhooks/w/rotate")).body;
  await emit().then(() => hook.next());
  hook.secret = secret;
  await emit().then(() => hook.next());
  await sql("update secrets set expires_at = expires_at - interval '24h' where tenant_id = $1", [
    api.id,
  ]);
  await emit().then(() => hook.next());
  const signatures = hook.deliveries.map(({ headers }) => headers["webhook-signature"].split(" "));
  expect(signatures.map(({ length }) => length)).toEqual([2, 2, 1]);
});

test("a slow receiver holds up only itself, and its claims are kept while it takes its time", async () => {
  const gate = latch();
  const slow = await subscribe({ status: () => gate.opened.then(() => 204) }, "slow");
  const quick = await subscribe({}, "quick", slow.api);
  await slow.emit(40);
  await until(() => slow.hook.deliveries.length >= 16);
  const [{ lapse }] = await sql(
    "select max(next_attempt_at) as lapse from deliveries where webhook = 'slow'",
  );
  await until(async () => {
    await quick.emit().then(() => quick.hook.next());
    return Date.now() > lapse.getTime();
  });
  expect(slow.hook.deliveries).toHaveLength(16);
  gate.open();
  await until(() => slow.hook.events.length === 40);
  expect(slow.hook.deliveries).toHaveLength(40);
});

test("what a dead worker had leased is sent by another", async () => {
  const { api, emit, logged } = await subscribe();
  const id = await service.runtime.db.acrossTenants.transaction(async (tx) => {
    const id = await emit(1, tx);
    await leaseDelivery(tx, { tenantId: api.id, webhook: "w", id }, 200);
    return id;
  });
  expect((await logged(id, ({ status }) => status === "succeeded")).attempts).toBe(2);
});

test("cleanup drops old deliveries and expired idempotency keys, and no others", async () => {
  const { api, emit, logged } = await subscribe();
  const [old, recent] = [await emit(), await emit()];
  for (const id of [old, recent]) await logged(id, ({ status }) => status === "succeeded");
  const rotate = (key) => api.post("/v1/webhooks/w/rotate", {}, { "idempotency-key": key });
  await rotate("old");
  await sql("update request_keys set expires_at = now() where tenant_id = $1", [api.id]);
  await rotate("recent");
  await sql("update deliveries set last_attempt_at = now() - interval '31d' where id = $1", [old]);

  await cleanUp(service.runtime);
  expect((await api.get("/v1/webhooks/w/deliveries")).body.data).toMatchObject([{ id: recent }]);
  expect(await sql("select from request_keys where tenant_id = $1", [api.id])).toHaveLength(1);
});

test("a run's end arrives as GET shows it, and erasing its thread erases the delivery", async () => {
  const { api, hook } = await subscribe();
  await api.put("/v1/config", {
    models: { m: kit.model(["Done."]).config },
    agents: { a: { model: "m", instructions: "Help." } },
  });
  await api.post("/v1/runs", { agent: "a", input: "Hi", principal: { id: "u_42" } });
  const { id, tenant_id, data } = await hook.next("run.completed");
  expect([id, tenant_id]).toEqual([hook.deliveries[0].headers["webhook-id"], api.id]);
  expect(data).toEqual((await api.get(`/v1/runs/${data.id}`)).body);
  expect((await api.get(`/v1/webhooks/w/deliveries/${id}`)).status).toBe(200);
  await api.delete(`/v1/threads/${data.thread_id}`);
  expect((await api.get("/v1/webhooks/w/deliveries")).body.data).toEqual([]);
});
