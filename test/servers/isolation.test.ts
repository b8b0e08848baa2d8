import { type Database, migrate, openDatabase } from "@countersign/store";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startPostgres } from "../support/servers.ts";
import { runSql } from "../support/storage.ts";

const postgres = await startPostgres({ fsync: "off" });
afterAll(postgres.close);

const urlOf = (user: string, database: string) =>
  `postgres://${user}@127.0.0.1:${postgres.port}/${database}`;

async function openAs(user: string, attributes: string): Promise<Database> {
  await runSql(postgres.url, `CREATE ROLE ${user} LOGIN ${attributes}`);
  await runSql(postgres.url, `CREATE DATABASE ${user} OWNER ${user}`);
  return openDatabase({ url: urlOf(user, user) });
}

/** Gives tenants `a` and `b` a row in every table there is, and returns those tables. */
async function fillEveryTable(database: string): Promise<{ table: string; owner: string }[]> {
  const url = urlOf("postgres", database);
  const tables = await runSql(
    url,
    `SELECT table_name AS table,
            CASE table_name WHEN 'tenants' THEN 'id' ELSE 'tenant_id' END AS owner,
            string_agg(quote_ident(column_name), ', ' ORDER BY ordinal_position) AS columns,
            string_agg(CASE data_type WHEN 'text' THEN 'tenant' WHEN 'ARRAY' THEN '''{}'''
                         WHEN 'timestamp with time zone' THEN 'now()' WHEN 'boolean' THEN 'false'
                         WHEN 'date' THEN 'current_date'
                         ELSE 'ascii(tenant)' END, ', ' ORDER BY ordinal_position) AS values
     FROM information_schema.columns WHERE table_schema = 'public' AND is_identity = 'NO'
       AND is_generated = 'NEVER'
     GROUP BY table_name HAVING table_name = 'tenants' OR bool_or(column_name = 'tenant_id')`,
  );
  const inserts = tables.map(
    ({ table, columns, values }) =>
      `INSERT INTO ${table} (${columns}) SELECT ${values} FROM unnest('{a,b}'::text[]) tenant`,
  );
  await runSql(url, ["SET session_replication_role = replica", ...inserts].join(";"));
  return tables;
}

// In this order the restricted role is first missing, then made, then found by further databases.
describe.each([
  { user: "first_owner", attributes: "", actsAs: "first_owner" },
  { user: "superuser", attributes: "SUPERUSER", actsAs: "countersign_tenant" },
  { user: "role_maker", attributes: "CREATEROLE", actsAs: "countersign_tenant" },
  { user: "member", attributes: "IN ROLE countersign_tenant", actsAs: "countersign_tenant" },
  { user: "later_owner", attributes: "", actsAs: "later_owner" },
])("connected as $user", ({ user, attributes, actsAs }) => {
  let db: Database;
  let tables: { table: string; owner: string }[];
  const asA = (sql: string) => db.asTenant("a", (tx) => tx.query(sql));
  const changesNothing = (sql: string) =>
    asA(`${sql} RETURNING 1`).then(
      (rows) => rows.length === 0,
      (error) => error.code === "42501",
    );

  beforeAll(async () => {
    db = await openAs(user, attributes);
    await migrate(db);
    tables = await fillEveryTable(user);
  });
  afterAll(() => db.close());

  test("a query with no tenant filter sees no foreign row", async () => {
    expect(await asA("SELECT current_user")).toEqual([{ current_user: actsAs }]);
    expect(tables.map(({ table }) => table)).toContain("secrets");
    for (const { table, owner } of tables) {
      const everything = `SELECT ${owner} AS id FROM ${table} ORDER BY 1`;
      expect(await asA(everything), table).toEqual([{ id: "a" }]);
      expect(await db.acrossTenants.query(everything), table).toEqual([{ id: "a" }, { id: "b" }]);
    }
  });

  test("no foreign row can be written", async () => {
    for (const { table, owner } of tables) {
      expect(await changesNothing(`DELETE FROM ${table} WHERE ${owner} = 'b'`), table).toBe(true);
      expect(await changesNothing(`UPDATE ${table} SET ${owner} = 'c'`), table).toBe(true);
    }
    expect(await changesNothing("INSERT INTO tenants (id, name) VALUES ('c', 'c')")).toBe(true);
    expect(await changesNothing("UPDATE tenants SET name = 'own'")).toBe(false);
  });

  test("the record cannot be rewritten", async () => {
    for (const table of ["events", "messages", "contents"]) {
      expect(await changesNothing(`UPDATE ${table} SET tenant_id = tenant_id`), table).toBe(true);
    }
    expect(await changesNothing("DELETE FROM events")).toBe(true);
  });

  test("row-level security is forced on every table", async () => {
    const unforced = await db.acrossTenants.query(
      `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
       AND NOT (relrowsecurity AND relforcerowsecurity)`,
    );
    expect(unforced).toEqual([{ relname: "countersign_migrations" }]);
  });
});

test("a user whom nothing would bind is refused", async () => {
  const db = await openAs("bypasser", "BYPASSRLS");
  await expect(migrate(db).finally(db.close)).rejects.toThrow("bypasses row-level security");
});
