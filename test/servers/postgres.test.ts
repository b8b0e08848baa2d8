import { isUnavailable, migrate, openDatabase } from "@countersign/store";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createStorage, runCli, spawnService, TEST_ENV, until } from "../support/index.ts";
import { startPostgres } from "../support/servers.ts";
import { runSql } from "../support/storage.ts";

const postgres = await startPostgres({ fsync: "off" });
afterAll(postgres.close);

async function newDatabase(): Promise<string> {
  return String((await createStorage({ DATABASE_URL: postgres.url })).env.DATABASE_URL);
}

async function open(url: string) {
  const db = await openDatabase({ url });
  onTestFinished(db.close);
  return db;
}

test("many connections may migrate at once, on several databases of a new cluster", async () => {
  const urls = [await newDatabase(), await newDatabase(), await newDatabase()];
  const dbs = await Promise.all(urls.flatMap((url) => [open(url), open(url), open(url)]));
  const applied = await Promise.all(dbs.map((db) => migrate(db)));
  expect(applied.filter((names) => names.length > 0)).toHaveLength(urls.length);
});

test.each(["runs", "tool_calls", "approvals"])(
  "a row of %s is found by its key, though the planner knows nothing of its tenant",
  async (table) => {
    const db = await open(await newDatabase());
    await migrate(db);
    const plan = await db.acrossTenants.query(
      `explain select * from ${table} where tenant_id = 'new' and id = 'x'`,
    );
    expect(JSON.stringify(plan)).toContain(`using ${table}_tenant_id_id_pk`);
  },
);

test("an older version refuses a newer schema with one line", async () => {
  const env = { ...TEST_ENV, PORT: "0", DATABASE_URL: await newDatabase() };
  expect((await runCli(["migrate"], { env })).stdout).toMatch(/^Applied 0000_/);
  await runSql(env.DATABASE_URL, "INSERT INTO countersign_migrations VALUES ('9999_future', '')");
  const { code, stderr } = await runCli(["serve"], { env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^countersign: .*newer than this version.*9999_future.*\n$/);
});

test("the API answers 503 while PostgreSQL is down, and recovers", async () => {
  const service = await spawnService({ DATABASE_URL: await newDatabase() });
  onTestFinished(service.close);
  const api = await service.newTenant();

  await postgres.kill();
  onTestFinished(postgres.start);
  expect((await api.get("/v1/keys")).status).toBe(503);
  expect((await api.get("/readyz")).status).toBe(503);
  expect((await api.get("/healthz")).status).toBe(200);

  await postgres.start();
  await until(async () => (await api.get("/v1/keys")).status === 200);
  expect(await service.kill("SIGTERM")).toBe(0);
});

test("a connection lost inside a transaction fails only that transaction", async () => {
  const db = await open(await newDatabase());
  const failure = await db.acrossTenants
    .transaction(async (tx) => {
      await postgres.restart();
      await tx.query("SELECT 1");
    })
    .catch((error) => error);
  expect(isUnavailable(failure)).toBe(true);
  expect(await db.acrossTenants.query("SELECT 1 AS one")).toEqual([{ one: 1 }]);
});

test("a connection that hangs is given up and replaced", async () => {
  const db = await open(await newDatabase());
  const [backend] = await db.leases.query<{ pid: number }>("SELECT pg_backend_pid() AS pid");
  const pid = Number(backend?.pid);
  process.kill(pid, "SIGSTOP");
  onTestFinished(() => void process.kill(pid, "SIGCONT"));
  expect(isUnavailable(await db.leases.query("SELECT 1").catch((error) => error))).toBe(true);
  expect(await db.leases.query("SELECT 1 AS one")).toEqual([{ one: 1 }]);
});
