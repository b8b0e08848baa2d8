import { randomUUID } from "node:crypto";
import { openBus, openQueue, type Queue } from "@countersign/queue";
import { migrate, openDatabase } from "@countersign/store";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { spawnService, until } from "../support/index.ts";
import { startPostgres, startRedis } from "../support/servers.ts";

const [postgres, redis] = await Promise.all([startPostgres({ fsync: "off" }), startRedis()]);
afterAll(() => Promise.all([postgres.close(), redis.close()]));

const newLog = () => ({ info: vi.fn(), warn: vi.fn() });
const newTarget = () => ({ url: redis.url, prefix: randomUUID() });

/** Returns a function that rings until the consumer has answered anew. */
function answering(queue: Queue) {
  onTestFinished(queue.close);
  let answers = 0;
  queue.consume("runs", async () => void answers++);
  return () => {
    const before = answers;
    return until(() => {
      queue.ring("runs");
      return answers > before;
    });
  };
}

test("a queue on Redis outlives a late start, a flush and a crash, with one warning", async () => {
  await redis.kill();
  const log = newLog();
  const queue = openQueue({ redis: newTarget() }, log);
  const answered = answering(queue);
  queue.ring("runs");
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
  const pool = db.openPool({ size: 4, timeoutMs: 5000, searchPath: "bullmq" });
  const answered = answering(openQueue({ pool }, log));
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
