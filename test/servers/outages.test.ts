import { setTimeout as delay } from "node:timers/promises";
import { call, latch } from "@countersign/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { ok, until } from "../support/index.ts";
import { startProxy } from "../support/proxy.ts";
import { runSql } from "../support/storage.ts";

const { postgres, redis, deploy, scenarios } = await useDeployments();
const { setUp } = scenarios;

async function paying(fields = {}, options = {}) {
  const pay = scenarios.kit.tool(() => "paid");
  const tools = { pay: { executor: pay.executor, ...fields } };
  const scenario = await setUp({ script: [call("pay", { id: 1 }), "Done."], tools, ...options });
  async function expectPaidOnce(run) {
    expect((await scenario.settled(run)).status).toBe("completed");
    expect(await scenario.calls(run)).toMatchObject([{ status: "succeeded", result: "paid" }]);
    const types = (await scenario.events(run)).map(({ type }) => type);
    expect(types).not.toContain("tool_call.unknown");
    expect(pay.requests).toHaveLength(1);
  }
  return { ...scenario, pay, expectPaidOnce };
}

const WARN = 40;

function levelsAbout(worker, run) {
  const lines = worker.output.stdout.split("\n").slice(0, -1);
  return lines.filter((line) => line.includes(run.id)).map((line) => JSON.parse(line).level);
}

test("with Redis down, runs are accepted, approved and finished, and workers start", async () => {
  const { addWorker } = await deploy();
  await redis.kill();
  const worker = await addWorker();
  const { api, run, expectPaidOnce } = await paying({}, { policy: null });

  const waiting = await run();
  const vote = { approver: { id: "finance-1" } };
  ok(await api.post(`/v1/approvals/${waiting.waiting_on[0].id}/approve`, vote));

  await expectPaidOnce(waiting);
  expect(await worker.kill("SIGTERM")).toBe(0);
});

describe("with PostgreSQL down", () => {
  test("for longer than the lease, the API answers 503 and a write's reply is kept", async () => {
    const { addWorker } = await deploy();
    await Promise.all([addWorker(), addWorker()]);
    const { api, pay, start, request, expectPaidOnce } = await paying();
    const release = pay.hold();
    const run = await start();
    await pay.received();

    await postgres.kill();
    release();
    expect((await api.post("/v1/runs", request())).status).toBe(503);
    expect((await api.get(`/v1/runs/${run.id}`)).status).toBe(503);
    await delay(2500);
    await postgres.start();

    await expectPaidOnce(run);
  });

  test("a shutdown waits for it in order to record a write's reply", async () => {
    const { addWorker } = await deploy({ COUNTERSIGN_LEASE: "1h" });
    const worker = await addWorker();
    const { pay, start, expectPaidOnce } = await paying();
    const release = pay.hold();
    const run = await start();
    await pay.received();

    await postgres.kill();
    const exited = worker.kill("SIGTERM");
    await until(() => worker.admin.get("/healthz").then(() => false, Boolean));
    release();
    await postgres.start();

    expect(await exited).toBe(0);
    await addWorker();
    await expectPaidOnce(run);
  });

  test("a shutdown leaves a run without a write to the next worker, and only warns", async () => {
    const { addWorker } = await deploy();
    const worker = await addWorker({ LOG_LEVEL: "warn" });
    const answer = latch();
    const script = () => answer.opened.then(() => "Done.");
    const { model, start, settled } = await setUp({ script });
    const run = await start();
    await model.received(1);

    await postgres.kill();
    expect(await worker.kill("SIGTERM")).toBe(0);

    expect(levelsAbout(worker, run)).toEqual([WARN]);
    answer.open();
    await postgres.start();
    await addWorker();
    expect(await settled(run)).toMatchObject({ status: "completed", output: "Done." });
  });
});

/** Has every write of a row in these tables fail with `code`. A sequence counts the failures. */
async function refuseWrites(env, code: string, tables: string[]) {
  const sql = (text: string) => runSql(env.DATABASE_URL, text);
  const triggers = tables.map(
    (table) => `CREATE TRIGGER refuse BEFORE INSERT OR UPDATE ON ${table}
                FOR EACH ROW EXECUTE FUNCTION refuse();`,
  );
  await sql(
    `CREATE SEQUENCE refusals; CREATE TABLE refusing AS SELECT true AS active;
     CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN
       IF NOT (SELECT active FROM refusing) THEN RETURN NEW; END IF;
       PERFORM nextval('refusals');
       RAISE 'cannot write now' USING ERRCODE = '${code}';
     END $$`,
  );
  for (const trigger of triggers) await sql(trigger);
  const count = async () =>
    Number((await sql("SELECT coalesce(pg_sequence_last_value('refusals'), 0) AS n"))[0].n);
  return { sql, count, end: () => sql("UPDATE refusing SET active = false") };
}

describe("while PostgreSQL cannot write", () => {
  const LAPSED = "SELECT FROM runs WHERE leased AND due_at < now() - interval '0.5 s'";

  test.each([
    ["the disk is full", "53100"],
    ["memory is out", "53200"],
    ["the disk fails", "58030"],
  ])("as %s, the API answers 503 and a write's reply is kept", async (_, code) => {
    const { addWorker, env } = await deploy();
    await addWorker();
    const { api, pay, start, request, expectPaidOnce } = await paying();
    const release = pay.hold();
    const run = await start();
    await pay.received();

    const outage = await refuseWrites(env, code, ["runs"]);
    release();
    await until(async () => (await outage.sql(LAPSED)).length > 0);
    expect((await api.post("/v1/runs", request())).status).toBe(503);
    expect((await api.get("/readyz")).status).toBe(503);
    await outage.end();

    await expectPaidOnce(run);
    expect(await outage.sql("SELECT epoch FROM runs")).toEqual([{ epoch: 1 }]);
    await until(async () => (await api.get("/readyz")).status === 200);
  });

  test("a commit is retried with pauses, though smaller writes succeed", async () => {
    const { addWorker, env } = await deploy();
    await addWorker();
    const { pay, start, expectPaidOnce } = await paying();
    const release = pay.hold();
    const run = await start();
    await pay.received();

    const outage = await refuseWrites(env, "53100", ["events"]);
    const releasedAt = performance.now();
    release();
    await until(async () => (await outage.count()) >= 6);
    expect(performance.now() - releasedAt).toBeGreaterThan(2000);
    await outage.end();

    await expectPaidOnce(run);
  });

  test("an idle worker lets a living one renew its expired lease afterwards", async () => {
    const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "6s" });
    const holder = await addWorker();
    const { pay, start, expectPaidOnce } = await paying();
    const release = pay.hold();
    const run = await start();
    await pay.received();
    await addWorker();

    // Frozen, the holder cannot win the race by luck: the first write afterwards is the idle worker's.
    await holder.kill("SIGSTOP");
    const outage = await refuseWrites(env, "53100", ["runs"]);
    await until(async () => (await outage.count()) > 0);
    await outage.end();
    await until(async () => (await outage.sql("SELECT FROM runs WHERE due_at > now()")).length);
    await holder.kill("SIGCONT");
    release();

    expect(await outage.sql("SELECT epoch FROM runs")).toEqual([{ epoch: 1 }]);
    await expectPaidOnce(run);
  });

  test("a webhook's answer is kept, so it is sent once", async () => {
    const { addWorker, env } = await deploy();
    await addWorker();
    const answer = latch();
    const receiver = scenarios.kit.tool(() => answer.opened.then(() => "ok"));
    const webhooks = { ends: { url: receiver.executor.url, events: ["run.completed"] } };
    const { api, run } = await setUp({ script: ["Done."], config: { webhooks } });
    await run();
    await receiver.received();

    const outage = await refuseWrites(env, "53100", ["deliveries"]);
    answer.open();
    await until(async () => (await outage.count()) > 2);
    await outage.end();

    const delivery = async () => ok(await api.get("/v1/webhooks/ends/deliveries")).data[0];
    await until(async () => (await delivery()).status === "succeeded");
    expect([(await delivery()).attempts, receiver.requests.length]).toEqual([1, 1]);
  });

  test("/readyz fails in a process that has had nothing else to write", async () => {
    const { url, env } = await deploy();
    await refuseWrites(env, "53100", ["deployment"]);
    expect((await fetch(`${url}/readyz`)).status).toBe(503);
  });
});

describe("a commit that gets no answer", () => {
  const INTENT = "tool_call.started";

  async function behindProxy() {
    const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "1h" });
    const proxy = await startProxy(String(env.DATABASE_URL));
    onTestFinished(proxy.close);
    const worker = await addWorker({ DATABASE_URL: proxy.url, LOG_LEVEL: "warn" });
    return { proxy, worker, addWorker };
  }

  test("leaves one write and one result, whether it took place or not", async () => {
    const { proxy } = await behindProxy();
    const commits = [
      { texts: [INTENT] },
      { texts: ["tool_call.succeeded"] },
      { texts: [INTENT, "COMMIT"], fields: { operation: { key: ["args.id"] } } },
    ];
    for (const { texts, fields } of commits) {
      for (const tookPlace of [true, false]) {
        const { start, expectPaidOnce } = await paying(fields);
        const [commit, run] = await Promise.all([proxy.intercept(...texts), start()]);
        if (tookPlace) await commit.deliver();
        else commit.discard();
        commit.hangUp();
        await expectPaidOnce(run);
      }
    }
  });

  test("is refused if it reaches the database after the worker has asked", async () => {
    const { proxy } = await behindProxy();
    const { start, expectPaidOnce } = await paying();
    const [first, run] = await Promise.all([proxy.intercept(INTENT), start()]);

    const [second] = await Promise.all([proxy.intercept(INTENT), first.hangUp()]);
    await first.deliver();
    second.pass();

    await expectPaidOnce(run);
  });

  test("holds up a shutdown if it has a write's intent, so the write is not left unknown", async () => {
    const { proxy, worker, addWorker } = await behindProxy();
    const asking = await setUp({ script: () => latch().opened });
    const bystander = await asking.start();
    await asking.model.received(1);
    const { start, expectPaidOnce } = await paying();
    const [commit, run] = await Promise.all([proxy.intercept(INTENT), start()]);
    await commit.deliver();

    await postgres.kill();
    const exited = worker.kill("SIGTERM");
    await until(() => levelsAbout(worker, bystander).length > 0);
    await postgres.start();

    expect(await exited).toBe(0);
    await addWorker();
    await expectPaidOnce(run);
  });

  test("sends nothing if the run was cancelled meanwhile, and says so", async () => {
    const { proxy } = await behindProxy();
    const { api, start, pay, calls } = await paying();
    const [commit, run] = await Promise.all([proxy.intercept(INTENT), start()]);
    await commit.deliver();
    await until(async () => (await calls(run)).length > 0);
    ok(await api.post(`/v1/runs/${run.id}/cancel`));

    commit.hangUp();

    await until(async () => (await calls(run))[0].status === "failed");
    expect(pay.requests).toHaveLength(0);
  });
});

test("without Redis, a cancel, a wait and a stream cross from process to process", async () => {
  const { url, addWorker } = await deploy({ REDIS_URL: undefined, COUNTERSIGN_LEASE: "1h" });
  // With one slot, the second run can start only if the cancel has reached the worker.
  await addWorker({ COUNTERSIGN_CONCURRENCY: "1" });
  const answer = latch();
  const { api, model, start, settled, events } = await setUp({
    script: ({ input }) => (input === "Hang." ? latch() : answer).opened.then(() => "Done."),
  });
  const hanging = await start({ input: "Hang." });
  await model.received(1);
  const second = await start();
  const waited = settled(second);
  const stream = await fetch(`${url}/v1/runs/${second.id}/events`, {
    headers: { accept: "text/event-stream", authorization: `Bearer ${api.key}` },
  });

  expect(ok(await api.post(`/v1/runs/${hanging.id}/cancel`)).status).toBe("cancelled");
  await model.received(2);
  answer.open();

  expect(await waited).toMatchObject({ status: "completed", output: "Done." });
  const ids = [...(await stream.text()).matchAll(/^id: ?(\d+)$/gm)].map(([, id]) => Number(id));
  expect(ids).toEqual((await events(second)).map(({ seq }) => seq));
});
