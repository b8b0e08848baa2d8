import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const NEWEST = JSON.parse(read(ROOT, "migrations/meta/_journal.json")).entries.at(-1).tag;
const REWRITE = ["--rewrite", NEWEST.slice("0000_".length)];

/** Runs the script on a copy of migrations/, with these files replaced. */
function generate(args: string[], files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "countersign-migrations-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(ROOT, "migrations"), join(cwd, "migrations"), { recursive: true });
  mkdirSync(join(cwd, "test/upgrade/dumps"), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text);
  const script = join(import.meta.dirname, "generate-migration.ts");
  const tsx = join(ROOT, "node_modules/tsx/dist/cli.mjs");
  return { cwd, ...spawnSync(process.execPath, [tsx, script, ...args], { cwd, encoding: "utf8" }) };
}

test.each([
  ["Give the migration a name", [], {}],
  ["0000_initial exists", ["initial"], {}],
  ["Only the newest", ["--rewrite", "initial"], {}],
  ["is released", REWRITE, { "test/upgrade/dumps/1.sql": `VALUES ('${NEWEST}')` }],
  ["was written by hand", REWRITE, { [`migrations/${NEWEST}.sql`]: "-- Written by hand." }],
])("refuses with: %s", (message, args, files) => {
  const refused = { status: 1, stderr: expect.stringContaining(message) };
  expect(generate(args, files)).toMatchObject(refused);
});

test("--grants writes the grants.sql that is committed", () => {
  const { cwd } = generate(["--grants"], { "migrations/grants.sql": "" });
  expect(read(cwd, "migrations/grants.sql")).toBe(read(ROOT, "migrations/grants.sql"));
});
