import { randomUUID } from "node:crypto";
import { openBus, openQueues, type Queues } from "@countersign/queue";
import { migrate, openDatabase } from "@countersign/store";
import { latch } from "@countersign/testkit";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { spawnService, until } from "../support/index.ts";
import { startPostgres, startRedis } from "../support/servers.ts";
import { createStorage } from "../support/storage.ts";

const [postgres, redis] = await Promise.all([startPostgres({ fsync: "off" }), startRedis()]);
afterAll(() => Promise.all([postgres.close(), redis.close()]));

const POOL = { size: 4, timeoutMs: 5000, searchPath: "bullmq" };
const newLog = () => ({ info: vi.fn(), warn: vi.fn() });
const newTarget = () => ({ url: redis.url, prefix: randomUUID() });

const job = (key = randomUUID(), delayMs = 0) => ({ key, data: { key }, delayMs });

/** Returns a function that adds jobs until the consumer has handled another. */
function answering(queues: Queues) {
  onTestFinished(queues.close);
  let answers = 0;
  onTestFinished(queues.runs.consume(async () => void answers++).close);
  return () => {
    const before = answers;
    return until(() => {
      queues.runs.enqueue([job()]);
      return answers > before;
    });
  };
}

async function openOn(backend) {
  if (backend === "Redis") return openQueues({ redis: newTarget() }, newLog());
  const storage = await createStorage({ DATABASE_URL: postgres.url });
  const db = await openDatabase({ url: storage.env.DATABASE_URL });
  onTestFinished(db.close);
  await migrate(db);
  return openQueues({ pool: db.openPool(POOL) }, newLog());
}

describe.each(["Redis", "PostgreSQL"])("jobs on %s", (backend) => {
  async function open() {
    const queues = await openOn(backend);
    onTestFinished(queues.close);
    await until(queues.healthy);
    const handled: string[] = [];
    function consume(work = async () => {}, concurrency = 1) {
      const handler = async ({ key }) => {
        handled.push(key);
        await work();
      };
      onTestFinished(queues.runs.consume(handler, { concurrency }).close);
    }
    return { queues, runs: queues.runs, handled, consume };
  }

  test("a job that is added while its predecessor is active is handled after it, once", async () => {
    const { runs, handled, consume } = await open();
    const finish = latch();
    consume(() => (handled.length === 1 ? finish.opened : undefined), 2);
    runs.enqueue([job("run")]);
    await until(() => handled.length === 1);

    runs.enqueue([job("run"), job("run"), job("other")]);
    await until(() => handled.includes("other"));
    expect(handled).toEqual(["run", "other"]);
    finish.open();

    await until(() => handled.length === 3);
    runs.enqueue([job("last")]);
    await until(() => handled.includes("last"));
    expect(handled).toEqual(["run", "other", "run", "last"]);
  });

  test("a job that is due now replaces a delayed one", async () => {
    const { runs, handled, consume } = await open();
    consume();
    runs.enqueue([job("timer", 3_600_000), job("other")]);
    await until(() => handled.length === 1);

    runs.enqueue([job("timer")]);

    await until(() => handled.length === 2);
    expect(handled).toEqual(["other", "timer"]);
  });

  test("ranked jobs go first, and a waiting one moves only if asked to", async () => {
    const { runs, handled, consume } = await open();
    const jobs = (keys) => [...keys].map((key) => job(key));
    await runs.enqueueFirst(jobs("abc"));

    await runs.enqueueFirst(jobs("b"));
    await runs.enqueueFirst(jobs("cba"), { reorder: true });
    await runs.enqueueFirst(jobs("a"));
    runs.enqueue(jobs("z"));
    consume();

    await until(() => handled.length === 4);
    expect(handled.join("")).toBe("cbaz");
  });

  test("a schedule that is set again keeps its rhythm", async () => {
    const { queues } = await open();
    let rounds = 0;
    onTestFinished(queues.cleanup.consume(async () => void rounds++).close);
    await queues.cleanup.schedule(3_600_000);
    await until(() => rounds === 1);

    await queues.cleanup.schedule(3_600_000);

    let marks = 0;
    onTestFinished(queues.runs.consume(async () => void marks++).close);
    queues.runs.enqueue([job("mark", 300)]);
    await until(() => marks);
    expect(rounds).toBe(1);
  });
});

test("a queue on Redis outlives a late start, a flush and a crash, with one warning", async () => {
  await redis.kill();
  const log = newLog();
  const queue = openQueues({ redis: newTarget() }, log);
  const answered = answering(queue);
  queue.runs.enqueue([job()]);
  await until(() => log.warn.mock.calls.length);
  expect(await queue.healthy()).toBe(false);

  for (const event of [redis.start, redis.flush, redis.restart]) {
    await event();
    await answered();
  }
  expect(await queue.healthy()).toBe(true);
  expect(log.warn).toHaveBeenCalledOnce();
});

test("a queue on PostgreSQL outlives a late start and a crash", async () => {
  const db = await openDatabase({ url: postgres.url });
  onTestFinished(db.close);
  await migrate(db);
  await postgres.kill();
  const log = newLog();
  const answered = answering(openQueues({ pool: db.openPool(POOL) }, log));
  await until(() => log.warn.mock.calls.length);

  for (const event of [postgres.start, postgres.restart]) {
    await event();
    await answered();
  }
  expect(log.warn).toHaveBeenCalledOnce();
});

test("the bus reaches each listener once, here and elsewhere, also after a crash", async () => {
  const target = newTarget();
  const [here, there] = [openBus(target, newLog()), openBus(target, newLog())];
  onTestFinished(() => void Promise.all([here.close(), there.close()]));
  const heardHere: string[] = [];
  const heardThere: string[] = [];
  const sent: string[] = [];
  here.subscribe("run", (message) => heardHere.push(message));
  there.subscribe("run", (message) => heardThere.push(message));

  for (const phase of ["before", "after"]) {
    await until(() => {
      const message = `${phase} ${sent.length}`;
      sent.push(message);
      here.publish("run", message);
      return heardThere.some((each) => each.startsWith(phase));
    });
    await redis.restart();
  }
  expect(heardHere).toEqual(sent);
  expect(heardThere).toEqual([...new Set(heardThere)]);
});

test("with Redis down, the service starts, serves and stops cleanly", async () => {
  await redis.kill();
  onTestFinished(redis.start);
  const service = await spawnService({ DATABASE_URL: postgres.url, REDIS_URL: redis.url });
  onTestFinished(service.close);
  const api = await service.newTenant();
  expect((await api.get("/readyz")).status).toBe(200);
  expect(await service.kill("SIGTERM")).toBe(0);
  expect(service.output.stderr).toBe("");
});

describe("on PostgreSQL", () => {
  async function open() {
    const { DATABASE_URL: url } = (await createStorage({ DATABASE_URL: postgres.url })).env;
    const db = await openDatabase({ url });
    await migrate(db);
    const pool = db.openPool(POOL);
    return { db, pool, queues: openQueues({ pool }, newLog()) };
  }

  test("BullMQ's table of events does not grow with the jobs", async () => {
    const { db, pool, queues } = await open();
    onTestFinished(() => queues.close().then(db.close));
    let handled = 0;
    onTestFinished(queues.runs.consume(async () => void handled++, { concurrency: 8 }).close);

    queues.runs.enqueue(Array.from({ length: 600 }, () => job()));
    await until(() => handled === 600);

    expect((await pool.query("select from event")).rowCount).toBeLessThan(1200);
  });

  test("a consumer that is closed at once leaves no connection", async () => {
    const { db, pool, queues } = await open();
    await queues.runs.consume(async () => {}).close();
    await queues.close();
    expect(pool.totalCount).toBe(0);
    await db.close();
  });
});
