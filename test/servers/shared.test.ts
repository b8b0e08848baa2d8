/** Operation keys and quotas, when several connections contend for them. */
import { call, latch, textOf } from "@countersign/testkit";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { ALLOW_ALL, until } from "../support/index.ts";

const { deploy, scenarios } = await useDeployments();

/** A run pays the order that is its input. */
async function paying(max, opened = Promise.resolve()) {
  const pay = scenarios.kit.tool(() => "paid");
  const scenario = await scenarios.setUp({
    script: ({ position, messages }) =>
      position > 0 ? "Done." : opened.then(() => call("pay", { order: textOf(messages.at(-1)) })),
    tools: { pay: { executor: pay.executor, operation: { key: ["args.order"] } } },
    policy: { ...ALLOW_ALL, quotas: [{ id: "cap", window: "1h", max }] },
  });
  return { ...scenario, paid: () => pay.requests.map(({ args }) => args.order) };
}

/** Holds the lock of the only bucket that has been drawn on, as a frozen worker would. */
async function lockBucket({ DATABASE_URL }) {
  const holder = new pg.Client(DATABASE_URL);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query(
    "select pg_advisory_lock(hashtextextended(tenant_id || bucket, 0)) from quota_draws",
  );
  const count = async (text) => (await holder.query(text)).rowCount;
  return { holder, count, unlock: () => holder.query("select pg_advisory_unlock_all()") };
}

test("two workers fill a quota exactly, and pay no order twice", async () => {
  const { addWorker } = await deploy({ COUNTERSIGN_CONCURRENCY: "60" });
  await Promise.all([addWorker(), addWorker()]);
  const gate = latch();
  const { run, model, calls, paid } = await paying(25, gate.opened);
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
  const [stuck, other] = [await paying(1000), await paying(1000)];
  await stuck.run({ input: "first" });
  const { count, unlock } = await lockBucket(env);
  const waiters = () => count("select from pg_locks where not granted");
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

test("a commit that has waited out its lease for a lock stores a fresh one", async () => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "2s" });
  await addWorker();
  const { run, start, settled, paid } = await paying(1000);
  await run({ input: "first" });
  const { holder, count, unlock } = await lockBucket(env);
  // Another worker would take the run over within a moment, which only a trigger is sure to see.
  await holder.query(`
    create table lapsed (id text);
    create function note() returns trigger language plpgsql as 'begin insert into lapsed values (new.id); return new; end';
    create trigger note after update of version on runs for each row
      when (new.leased and new.due_at <= statement_timestamp()) execute function note()`);
  const second = await start({ input: "second" });
  await until(() =>
    count("select from pg_locks where not granted and waitstart < now() - interval '2 seconds'"),
  );

  await unlock();

  await settled(second);
  expect(await count("select from lapsed")).toBe(0);
  expect(paid()).toEqual(["first", "second"]);
});
