/**
 * `npm run migrations [name]` writes what the schema has gained into migrations/, with row-level
 * security for each new table. With no name, or the newest migration's, it rewrites that migration:
 * do so only until it is released. Any other name adds one.
 */
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { grants, rowSecurity, type Table } from "./security.ts";

/** drizzle-kit works on a copy, so that a schema with an error in it costs no migration. */
const DRAFT = `node_modules/.cache/migrations-${process.pid}`;
const JOURNAL = `${DRAFT}/meta/_journal.json`;

interface Journal {
  entries: { tag: string }[];
}

const readJson = <T>(path: string): T => JSON.parse(readFileSync(path, "utf8"));
const readJournal = () => (existsSync(JOURNAL) ? readJson<Journal>(JOURNAL) : { entries: [] });
const snapshotOf = (tag: string) => `${DRAFT}/meta/${tag.slice(0, 4)}_snapshot.json`;

function tablesAfter(tag: string | undefined): Table[] {
  if (!tag) return [];
  const { tables } = readJson<{ tables: Record<string, Table> }>(snapshotOf(tag));
  return Object.values(tables);
}

function generate(requested: string | undefined): string {
  const journal = readJournal();
  const newest = journal.entries.at(-1)?.tag;
  const name = requested ?? newest?.slice("0000_".length) ?? "initial";
  if (newest?.slice("0000_".length) === name) {
    journal.entries.pop();
    writeFileSync(JOURNAL, JSON.stringify(journal));
    rmSync(snapshotOf(newest));
  }

  const previous = journal.entries.at(-1)?.tag;
  spawnSync("drizzle-kit", ["generate", "--name", name], {
    env: { ...process.env, MIGRATIONS_DRAFT: DRAFT },
    stdio: "inherit",
  });
  // drizzle-kit exits with 0 after most errors, so look at what it wrote.
  const tag = readJournal().entries.at(-1)?.tag;
  if (!tag || tag === previous) throw new Error("drizzle-kit wrote no migration");

  const tables = tablesAfter(tag);
  const earlier = new Set(tablesAfter(previous).map((table) => table.name));
  const added = tables.filter((table) => !earlier.has(table.name));
  appendFileSync(`${DRAFT}/${tag}.sql`, `\n\n${added.map(rowSecurity).join("\n\n")}\n`);
  writeFileSync(`${DRAFT}/grants.sql`, grants(tables));
  return tag;
}

try {
  cpSync("migrations", DRAFT, { recursive: true });
  const tag = generate(process.argv[2]);
  cpSync(DRAFT, "migrations", { recursive: true });
  console.log(`Wrote migrations/${tag}.sql and migrations/grants.sql`);
} finally {
  rmSync(DRAFT, { recursive: true, force: true });
}
