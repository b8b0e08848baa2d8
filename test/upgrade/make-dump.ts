/** `npm run dump` records what this version stores, for every later version's tests to open. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettings, startService } from "@countersign/cli";
import { startTestkit } from "@countersign/testkit";
import { createApi, createTenant } from "../support/api.ts";
import { ADMIN_KEY, createStorage, ROOT, TEST_ENV } from "../support/storage.ts";
import { fillSecondTenant, PUBLIC_URL } from "./second-tenant.ts";
import { DUMPED_URL, worldOf } from "./world.ts";

const storage = await createStorage();
const env = { ...TEST_ENV, ...storage.env, PORT: "0", COUNTERSIGN_PUBLIC_URL: PUBLIC_URL };
const service = await startService(readSettings(env));
const kit = await startTestkit();
const { model, refund, hook } = worldOf(kit);
const admin = createApi(() => service.url, ADMIN_KEY);
const api = await createTenant(admin);

const { body: applied } = await api.put("/v1/config", {
  secrets: { shop: { value: "dumped-shop-token" } },
  models: { main: model.config },
  tools: {
    refund: {
      description: "Refunds an order.",
      parameters: { type: "object", properties: { order: { type: "integer" } } },
      executor: { ...refund.executor, headers: { authorization: { secret: "shop" } } },
      operation: { key: ["args.order"], window: "forever" },
    },
  },
  agents: { main: { model: "main", instructions: "Refund the order.", tools: ["refund"] } },
  webhooks: { ends: { url: hook.url, events: ["run.completed"] } },
  policy: {
    rules: [
      { id: "small", decision: "allow" },
      {
        id: "large",
        when: "args.order > 1000",
        decision: "require_approval",
        approval: { expires_in: "never" },
      },
    ],
  },
});
hook.secret = applied.changes.find(({ kind }: { kind: string }) => kind === "webhook").secret;

async function run(input: string, status: string) {
  const request = {
    agent: "main",
    input,
    principal: { id: "u_1" },
    thread_id: `order-${input}`,
    metadata: { order: input },
  };
  const { body, text } = await api.post("/v1/runs?wait=30s", request);
  if (body.status !== status) throw new Error(`The run is not ${status}: ${text}`);
  return { run: body, messages: (await api.get(`/v1/runs/${body.id}/messages`)).body.data };
}

const completed = await run("7", "completed");
const awaitingApproval = await run("9007199254740993", "waiting");
const unknownWrite = await run("404", "waiting");
await hook.next("run.completed");
const second = await fillSecondTenant(await createTenant(admin), kit);
await service.close();
if (Date.now() >= second.firstDueAt) throw new Error("A timer fell due before the dump. Try again");
await kit.close();

const flags = ["--inserts", "--no-owner", "--no-privileges", "--no-comments", "--schema=public"];
const sql = execFileSync("pg_dump", [...flags, String(storage.env.DATABASE_URL)], {
  encoding: "utf8",
})
  .split("\n")
  // Comments, psql's own commands, session settings and the schema that every database has.
  .filter(
    (line) => !/^(--|\\|SET |SELECT pg_catalog\.set_config|CREATE SCHEMA public|$)/.test(line),
  )
  // With the database's identity, opening the dump would count as a restore, and not as an upgrade.
  .filter((line) => !line.includes("VALUES ('database_identity',"))
  .join("\n")
  .replaceAll(kit.url, DUMPED_URL);
await storage.remove();

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const facts = {
  key: api.key,
  webhookSecret: hook.secret,
  completed,
  awaitingApproval,
  unknownWrite,
  secondTenant: second.facts,
};
writeFileSync(join(import.meta.dirname, `dumps/${version}.sql`), `${sql}\n`);
writeFileSync(
  join(import.meta.dirname, `dumps/${version}.json`),
  `${JSON.stringify(facts, null, 2)}\n`,
);
console.log(`Wrote test/upgrade/dumps/${version}.sql`);
