import type { Database } from "@countersign/store";

/** Every table of every schema, the queue's too, that holds `text` in any column. */
export async function searchTables({ acrossTenants }: Database, text: string): Promise<string[]> {
  const tables = await acrossTenants.query<{ name: string }>(
    `select oid::regclass::text as name from pg_class where relkind = 'r'
     and relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')`,
  );
  const searches = tables.map(
    ({ name }) => `select '${name}' as name from ${name} t where strpos(t::text, $1) > 0`,
  );
  const found = await acrossTenants.query<{ name: string }>(searches.join(" union "), [text]);
  return found.map(({ name }) => name).sort();
}
