import { chmodSync } from "node:fs";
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

test("/readyz fails on a read-only database, and recovers on new connections", async () => {
  const url = await newDatabase();
  const service = await spawnService({ DATABASE_URL: url }, { args: ["serve", "--role", "api"] });
  onTestFinished(service.close);
  const name = new URL(url).pathname.slice(1);
  const readOnly = (value: string) =>
    runSql(postgres.url, `ALTER DATABASE ${name} SET default_transaction_read_only = ${value}`);
  const readiness = async () => (await service.admin.get("/readyz")).status;

  await readOnly("on");
  await runSql(
    postgres.url,
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
  await until(async () => (await service.admin.get("/v1/tenants")).status === 200);
  expect(await readiness()).toBe(503);
  expect((await service.admin.post("/v1/tenants", { name: "a" })).status).toBe(503);

  await readOnly("off");
  await until(async () => (await readiness()) === 200);
  expect((await service.admin.post("/v1/tenants", { name: "a" })).status).toBe(201);
});

test("one write refused by a demoted primary replaces the idle connections to it too", async () => {
  const db = await open(await newDatabase());
  const onThree = (sql: string) => Promise.all([1, 2, 3].map(() => db.acrossTenants.query(sql)));
  await onThree("SET default_transaction_read_only = on");

  await expect(db.acrossTenants.query("CREATE TABLE t ()")).rejects.toSatisfy(isUnavailable);

  expect((await onThree("SHOW transaction_read_only")).flat()).toEqual(
    Array(3).fill({ transaction_read_only: "off" }),
  );
});

test("a data file that cannot be opened is an outage, and a missing privilege is not", async () => {
  const url = await newDatabase();
  await runSql(url, "CREATE TABLE t (n int)");
  const [{ path }] = await runSql(
    url,
    "SELECT current_setting('data_directory') || '/' || pg_relation_filepath('t') AS path",
  );
  const failureOf = (sql: string) => runSql(url, sql).catch((error) => error);

  const denied = await failureOf("SET ROLE pg_monitor; INSERT INTO t VALUES (1)");
  chmodSync(path, 0o400);
  onTestFinished(() => chmodSync(path, 0o600));
  const unwritable = await failureOf("INSERT INTO t VALUES (1)");

  expect([denied.code, isUnavailable(denied)]).toEqual(["42501", false]);
  expect([unwritable.code, isUnavailable(unwritable)]).toEqual(["42501", true]);
});

test("a start that loses the database after migrating says that it cannot reach it", async () => {
  const url = await newDatabase();
  const db = await open(url);
  await migrate(db);
  const { code, stderr } = await db.acrossTenants.transaction(async (tx) => {
    await tx.query("lock table retired_keys");
    const started = runCli(["serve"], { env: { ...TEST_ENV, DATABASE_URL: url, PORT: "0" } });
    const cutOff =
      "select pg_terminate_backend(pid) from pg_locks where not granted and relation = 'retired_keys'::regclass";
    await until(async () => (await runSql(url, cutOff)).length > 0);
    return started;
  });

  expect(code).toBe(1);
  expect(stderr).toContain("Cannot reach the database at ");
});
