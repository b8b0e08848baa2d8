import { setTimeout as delay } from "node:timers/promises";
import { selectBacklog } from "@countersign/store";
import { call, latch, sequence, stalled } from "@countersign/testkit";
import { expect, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { ok, until } from "../support/index.ts";
import { runSql } from "../support/storage.ts";

const { deploy, scenarios } = await useDeployments();
const { setUp } = scenarios;

const LEASE_MS = 2000;

async function payingOnce(fields = {}) {
  const pay = scenarios.kit.tool(() => "paid");
  const release = pay.hold();
  const tools = { pay: { executor: pay.executor, ...fields } };
  const scenario = await setUp({ script: [call("pay"), "Done."], tools });
  const run = await scenario.start();
  await pay.received();
  return { ...scenario, pay, release, run };
}

test("a write that outlasts the lease twice over is sent once, with a second worker idle", async () => {
  const { addWorker } = await deploy();
  await Promise.all([addWorker(), addWorker()]);
  const pay = scenarios.kit.tool(() => delay(2.5 * LEASE_MS, "paid"));
  const { run, events } = await setUp({
    script: [call("pay"), "Done."],
    tools: { pay: { executor: pay.executor, retry_safe: true } },
  });

  const done = await run();

  expect(done.status).toBe("completed");
  expect(pay.requests).toHaveLength(1);
  expect((await events(done)).map(({ type }) => type)).not.toContain("tool_call.unknown");
});

test("a killed worker's read is made again", async () => {
  const { addWorker } = await deploy();
  const worker = await addWorker();
  const { pay, release, run, settled, calls } = await payingOnce({ effect: "read" });

  await worker.restart();
  await pay.received(2);
  release();

  expect((await settled(run)).status).toBe("completed");
  expect(await calls(run)).toMatchObject([{ status: "succeeded", attempts: 2 }]);
});

test("a killed worker's write is unknown, and waits for a person", async () => {
  const { addWorker } = await deploy();
  const worker = await addWorker();
  const { api, pay, run, settled } = await payingOnce();

  await worker.restart();

  const { waiting_on } = await settled(run);
  expect(waiting_on).toMatchObject([{ type: "unknown_outcome" }]);
  const word = { outcome: "succeeded", approver: { id: "finance-1" } };
  ok(await api.post(`/v1/tool-calls/${waiting_on[0].id}/resolve`, word));
  expect((await settled(run)).status).toBe("completed");
  expect(pay.requests).toHaveLength(1);
});

test("a frozen worker's late reply to a write is still recorded", async () => {
  const { addWorker } = await deploy();
  const frozen = await addWorker();
  const { api, pay, release, run, settled, calls, model } = await payingOnce();
  await frozen.kill("SIGSTOP");
  await addWorker();
  expect((await settled(run)).waiting_on).toMatchObject([{ type: "unknown_outcome" }]);

  release();
  await frozen.kill("SIGCONT");

  await until(async () => ok(await api.get(`/v1/runs/${run.id}`)).status === "completed");
  expect(await calls(run)).toMatchObject([{ status: "succeeded", result: "paid", attempts: 1 }]);
  expect(pay.requests).toHaveLength(1);
  expect(model.requests).toHaveLength(2);
});

test("a frozen worker is fenced: the write that its model proposed is never sent", async () => {
  const { addWorker } = await deploy();
  const frozen = await addWorker();
  const pay = scenarios.kit.tool();
  const [first, second] = [latch(), latch()];
  const replies = [
    () => first.opened.then(() => call("pay", { by: "stale" })),
    () => second.opened.then(() => call("pay", { by: "new" })),
  ];
  const { start, settled, model } = await setUp({
    script: [() => replies.shift()(), "Done."],
    tools: { pay: { executor: pay.executor } },
  });
  const run = await start();
  await model.received(1);
  await frozen.kill("SIGSTOP");
  first.open();
  await addWorker();
  await model.received(2);

  // Nothing has been committed since the freeze, so only the epoch tells the two workers apart.
  await frozen.kill("SIGCONT");
  await frozen.admin.get("/readyz");
  expect(await frozen.kill("SIGTERM")).toBe(0);
  second.open();

  expect((await settled(run)).status).toBe("completed");
  expect(pay.requests.map(({ args }) => args)).toEqual([{ by: "new" }]);
});

test("a shutdown hands runs back at once, and finishes the write in flight", async () => {
  // No lease expires within this test.
  const { addWorker } = await deploy({ COUNTERSIGN_LEASE: "1h" });
  const leaving = await addWorker();
  const writing = await payingOnce();
  const asking = await setUp({ script: [sequence(stalled(), "Done.")] });
  const question = await asking.start();
  await asking.model.received();
  await addWorker();

  const exited = leaving.kill("SIGTERM");
  expect((await asking.settled(question)).status).toBe("completed");
  writing.release();

  expect(await exited).toBe(0);
  expect((await writing.settled(writing.run)).status).toBe("completed");
  expect(await writing.calls(writing.run)).toMatchObject([{ status: "succeeded", attempts: 1 }]);
});

test("a run that keeps killing its worker ends, and the runs beside it complete", async () => {
  const { addWorker } = await deploy({ COUNTERSIGN_LEASE: "1s" });
  const worker = await addWorker();
  const together = latch();
  let restarting = Promise.resolve();
  const poison = scenarios.kit.tool(async () => {
    await together.opened;
    await restarting;
    restarting = worker.restart();
    await restarting;
  });
  // Slow enough to be in flight at every crash, unless it has a worker without the poison.
  const slow = scenarios.kit.tool(() => together.opened.then(() => delay(2000, "fine")));
  const { start, api } = await setUp({
    script: [({ input }) => call(input), "Done."],
    tools: {
      poison: { executor: poison.executor, effect: "read" },
      slow: { executor: slow.executor, effect: "read" },
    },
  });
  const runs = await Promise.all(["slow", "poison", "slow"].map((input) => start({ input })));
  await Promise.all([poison.received(), slow.received(2)]);

  together.open();

  const ends = runs.map(async ({ id }) => ok(await api.get(`/v1/runs/${id}?wait=110s`)).stop?.code);
  expect(await Promise.all(ends)).toEqual(["completed", "internal_error", "completed"]);
  expect(poison.requests).toHaveLength(5);
  await restarting;
}, 120_000);

test("a run outlives workers that keep dying soon after they start, and shows as lag meanwhile", async () => {
  const { addWorker, env, runtime } = await deploy({ COUNTERSIGN_LEASE: "1m" });
  const calm = latch();
  const slow = await setUp({ script: () => calm.opened.then(() => "Done.") });
  const quick = await setUp({ script: ["Done."] });
  const run = await slow.start();
  for (let crash = 0; crash < 6; crash++) {
    const worker = await addWorker();
    await quick.run();
    await worker.kill();
    await runSql(env.DATABASE_URL, "update runs set due_at = now() where leased");
  }
  expect((await selectBacklog(runtime.db)).queueLag).toBeGreaterThan(0);

  calm.open();
  await addWorker({ COUNTERSIGN_LEASE: "1s" });

  expect((await slow.settled(run)).stop.code).toBe("completed");
}, 120_000);

test("a worker that froze for over half a lease lets one pass before it tries a run that others died on", async () => {
  const { addWorker, env } = await deploy();
  const worker = await addWorker();
  const { start, settled } = await setUp({ script: ["Done."] });
  await worker.kill("SIGSTOP");
  const run = await start();
  await runSql(
    env.DATABASE_URL,
    "update runs set takeovers = 4, due_at = now() + interval '1.2 seconds'",
  );
  const due = () => runSql(env.DATABASE_URL, "select from runs where due_at <= now()");
  await until(async () => (await due()).length > 0);
  const thawedAt = Date.now();

  await worker.kill("SIGCONT");

  const { status, ended_at } = await settled(run);
  expect(status).toBe("completed");
  expect(Date.parse(ended_at) - thawedAt).toBeGreaterThanOrEqual(LEASE_MS);
});

test("a webhook in flight when its worker is killed is delivered", async () => {
  const { addWorker } = await deploy();
  const worker = await addWorker();
  const { api, run } = await setUp({ script: ["Done."] });
  const hook = scenarios.kit.webhook({
    status: (_, attempt) => (attempt === 1 ? latch().opened.then(() => 500) : 204),
  });
  const endpoint = { url: hook.url, events: ["run.completed"] };
  hook.secret = ok(await api.put("/v1/webhooks/w", endpoint)).secret;
  const done = await run();
  await until(() => hook.deliveries.length > 0);

  await worker.restart();

  const event = await hook.next("run.completed");
  expect(event.data.id).toBe(done.id);
  expect(hook.deliveries.map((delivery) => delivery.event?.id)).toEqual([event.id, event.id]);
});
