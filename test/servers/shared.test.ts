/** Operation keys and quotas, when several connections contend for them. */
import { cleanUp } from "@countersign/runtime";
import { call, drop, latch, textOf } from "@countersign/testkit";
import { expect, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { ALLOW_ALL, ok, until } from "../support/index.ts";
import { hold, WAITS } from "../support/locks.ts";
import { runSql } from "../support/storage.ts";

const { deploy, scenarios } = await useDeployments();

/** A run pays the order that is its input. Without a key or a quota, its commits need no transaction. */
async function paying({ keyed = true, max = null, opened = Promise.resolve() }) {
  const operation = keyed ? { key: ["args.order"] } : undefined;
  const quotas = max === null ? [] : [{ id: "cap", window: "1h", max }];
  const pay = scenarios.kit.tool(() => "paid");
  const scenario = await scenarios.setUp({
    script: ({ position, messages }) =>
      position > 0 ? "Done." : opened.then(() => call("pay", { order: textOf(messages.at(-1)) })),
    tools: { pay: { executor: pay.executor, operation } },
    policy: { ...ALLOW_ALL, quotas },
  });
  return { ...scenario, paid: () => pay.requests.map(({ args }) => args.order) };
}

const EVERY_BUCKET =
  "select pg_advisory_xact_lock(hashtextextended(tenant_id || bucket, 0)) from quota_draws";
const EVERY_RUN = "select from runs for no key update";
const SHORT_WAITS = `${WAITS} and waitstart < now() - interval '10 milliseconds'`;
const LONG_WAITS = `${WAITS} and waitstart < now() - interval '2 seconds'`;

/** Another worker would take such a run over within a moment, which only a trigger is sure to see. */
const NOTE_LAPSED_LEASES = `
  create table lapsed (id text);
  create function note() returns trigger language plpgsql as
    'begin insert into lapsed select new.id where new.due_at <= clock_timestamp(); return new; end';
  create trigger note after update of version, due_at on runs for each row when (new.leased) execute function note()`;

test("two workers fill a quota exactly, and pay no order twice", async () => {
  const { addWorker } = await deploy({ COUNTERSIGN_CONCURRENCY: "60" });
  await Promise.all([addWorker(), addWorker()]);
  const gate = latch();
  const { run, model, calls, paid } = await paying({ max: 25, opened: gate.opened });
  const orders = Array.from({ length: 120 }, (_, n) => `order-${n % 40}`);
  const runs = Promise.all(orders.map((input) => run({ input })));
  await model.received(orders.length);

  gate.open();

  const made = (await Promise.all((await runs).map(calls))).flat();
  expect([paid().length, new Set(paid()).size]).toEqual([25, 25]);
  expect(made.map(({ status }) => status)).toEqual(
    orders.map((order) => (paid().includes(order) ? "succeeded" : "denied")),
  );
});

test("a tenant whose runs all wait for a lock leaves the connections to other tenants", async () => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "1h" });
  await addWorker();
  const [stuck, other] = [await paying({ max: 1000 }), await paying({ max: 1000 })];
  await stuck.run({ input: "first" });
  const { count, unlock } = await hold(env, EVERY_BUCKET);
  const waiters = () => count(WAITS);
  const runs = await Promise.all(
    Array.from({ length: 40 }, (_, n) => stuck.start({ input: `${n}` })),
  );
  await stuck.model.received(42);
  await until(waiters);

  expect((await other.run({ input: "other" })).status).toBe("completed");

  expect(await waiters()).toBeLessThanOrEqual(3);
  expect(stuck.paid()).toEqual(["first"]);
  await unlock();
  await Promise.all(runs.map(stuck.settled));
  expect(stuck.paid()).toHaveLength(41);
});

test("a lease and a quota's window count from the end of a commit's wait for a bucket", async () => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "2s" });
  await runSql(env.DATABASE_URL, NOTE_LAPSED_LEASES);
  await addWorker();
  const { run, start, settled, paid } = await paying({ max: 1000 });
  await run({ input: "first" });
  const { count, unlock } = await hold(env, EVERY_BUCKET);
  const second = await start({ input: "second" });
  await until(() => count(LONG_WAITS));
  const unlockedAt = new Date().toISOString();

  await unlock();

  await settled(second);
  expect(await count("select from lapsed")).toBe(0);
  expect(await count(`select from quota_draws where created_at >= '${unlockedAt}'`)).toBe(1);
  expect(paid()).toEqual(["first", "second"]);
});

test("the leases of commits that share a statement count from the end of its wait for one run", async () => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "2s" });
  await runSql(env.DATABASE_URL, NOTE_LAPSED_LEASES);
  await addWorker();
  const gate = latch();
  const { start, settled, model, paid } = await paying({ keyed: false, opened: gate.opened });
  const runs = await Promise.all(Array.from({ length: 20 }, () => start()));
  await model.received(20);
  const lastRun = "select from runs order by id desc limit 1 for no key update";
  const { count, unlock } = await hold(env, lastRun);
  gate.open();
  await until(() => count(LONG_WAITS));

  await unlock();

  await Promise.all(runs.map(settled));
  expect(await count("select from lapsed")).toBe(0);
  expect(paid()).toHaveLength(20);
});

test("a lease that is confirmed after a stall counts from the end of its own wait for the run", async () => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "2s" });
  await runSql(env.DATABASE_URL, NOTE_LAPSED_LEASES);
  await addWorker();
  const gate = latch();
  const { start, settled, model, paid } = await paying({ keyed: false, opened: gate.opened });
  const run = await start();
  await model.received();
  const { count, unlock } = await hold(env, EVERY_RUN);
  gate.open();
  await until(() => count(LONG_WAITS));
  // Queued behind the commit, this gets the run before the confirmation does.
  const next = hold(env, EVERY_RUN);
  await until(async () => (await count(WAITS)) > 1);
  await unlock();
  const second = await next;
  await until(() => count(LONG_WAITS));

  await second.unlock();

  await settled(run);
  expect(await count("select from lapsed")).toBe(0);
  expect(paid()).toHaveLength(1);
});

test.each([
  ["a statement", false],
  ["a transaction", true],
])("a worker's commit in %s waits for no run that it has lost", async (_, keyed) => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "1m" });
  await addWorker();
  const gate = latch();
  const { start, run, model, paid } = await paying({ keyed, opened: gate.opened });
  await start({ input: "lost" });
  await model.received();
  const takeOver = "update runs set epoch = epoch + 1; commit; begin";
  const { count } = await hold(env, `${takeOver}; ${EVERY_RUN}`);

  gate.open();

  expect((await run({ input: "other" })).status).toBe("completed");
  expect(await count(WAITS)).toBe(0);
  expect(paid()).toEqual(["other"]);
});

test("an operation's window counts from the end of its commit's wait for the run", async () => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "1m" });
  await addWorker();
  const gate = latch();
  const pay = scenarios.kit.tool(() => gate.opened.then(() => "paid"));
  const { start, settled } = await scenarios.setUp({
    script: [call("pay", {}), "Done."],
    tools: { pay: { executor: pay.executor, operation: { key: ["1"], window: "1h" } } },
    policy: ALLOW_ALL,
  });
  const run = await start();
  await until(() => pay.requests.length > 0);
  const { count, unlock } = await hold(env, EVERY_RUN);
  gate.open();
  await until(() => count(SHORT_WAITS));
  const windowEnd = new Date(Date.now() + 3_600_000).toISOString();

  await unlock();

  await settled(run);
  expect(await count(`select from operations where expires_at >= '${windowEnd}'`)).toBe(1);
});

test.each([
  ["run", EVERY_RUN],
  ["operation", "select from operations for update"],
])(
  "a resolved write's window counts from the end of the resolution's wait for its %s",
  async (_, lock) => {
    const { addWorker, env } = await deploy();
    await addWorker();
    const pay = scenarios.kit.tool(() => drop("paid"));
    const { api, run } = await scenarios.setUp({
      script: [call("pay", {}), "Done."],
      tools: { pay: { executor: pay.executor, operation: { key: ["1"], window: "1h" } } },
    });
    const { id, waiting_on } = await run();
    ok(await api.post(`/v1/runs/${id}/cancel`));
    const { count, unlock } = await hold(env, lock);
    const resolution = { outcome: "succeeded", approver: { id: "operator" } };
    const resolved = api.post(`/v1/tool-calls/${waiting_on[0].id}/resolve`, resolution);
    await until(() => count(SHORT_WAITS));
    const windowEnd = new Date(Date.now() + 3_600_000).toISOString();

    await unlock();

    ok(await resolved);
    expect(await count(`select from operations where expires_at >= '${windowEnd}'`)).toBe(1);
  },
);

test("a sweep that meets a locked draw leaves no gap in its bucket's total", async () => {
  const { addWorker, env, runtime } = await deploy();
  await addWorker();
  const { run } = await paying({ max: 1000 });
  for (const input of ["a", "b", "c"]) await run({ input });
  await runSql(env.DATABASE_URL, "update quota_draws set created_at = created_at - interval '2h'");
  const { count, unlock } = await hold(env, "select from quota_draws where total = 2 for update");

  await cleanUp(runtime);
  expect(await count("select from quota_draws where total >= 2")).toBe(2);

  await unlock();
  await cleanUp(runtime);
  expect(await count("select from quota_draws")).toBe(0);
});
