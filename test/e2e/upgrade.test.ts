import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings, startService } from "@countersign/cli";
import { verifyLogReceipt, verifyReceipt } from "@countersign/core";
import { openDatabase } from "@countersign/store";
import { startTestkit } from "@countersign/testkit";
import { sumBy } from "es-toolkit";
import { expect, it, onTestFinished } from "vitest";
import { createApi } from "../support/api.ts";
import { ok, runsOf, until } from "../support/index.ts";
import { createStorage, TEST_ENV } from "../support/storage.ts";
import { OUTSIDE_CALL, PUBLIC_URL, secondWorldOf } from "../upgrade/second-tenant.ts";
import { DUMPED_URL, worldOf } from "../upgrade/world.ts";

const DUMPS = join(import.meta.dirname, "../upgrade/dumps");
const versions = readdirSync(DUMPS).flatMap((file) => /^(.+)\.sql$/.exec(file)?.[1] ?? []);
const read = (file) => readFileSync(join(DUMPS, file), "utf8");

async function emptyStorage() {
  if (process.env.DATABASE_URL) return createStorage();
  const folder = mkdtempSync(join(tmpdir(), "countersign-upgrade-"));
  return {
    env: { COUNTERSIGN_DATA_DIR: folder },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

async function openDump(version, kit) {
  const sql = read(`${version}.sql`).replaceAll(DUMPED_URL, kit.url);
  const storage = await emptyStorage();
  onTestFinished(storage.remove);
  const settings = readSettings({ ...TEST_ENV, ...storage.env, PORT: "0" });
  const db = await openDatabase({ url: settings.databaseUrl, dataDir: settings.dataDir });
  await db.acrossTenants.query(sql).finally(db.close);
  const service = await startService(settings);
  onTestFinished(service.close);
  return service;
}

it("has a dump of this version", () => {
  expect(versions).toContain(JSON.parse(read("../../../package.json")).version);
});

it.each(versions)("opens what %s stored, and finishes its waiting runs", async (version) => {
  const kit = await startTestkit();
  onTestFinished(kit.close);
  const { model, refund, hook } = worldOf(kit);
  const { key, webhookSecret, completed, awaitingApproval, unknownWrite } = JSON.parse(
    read(`${version}.json`),
  );
  hook.secret = webhookSecret;
  const service = await openDump(version, kit);
  const api = createApi(() => service.url, key);
  const { run, settled, messages, calls } = runsOf(api);

  for (const before of [completed, awaitingApproval, unknownWrite]) {
    expect(await settled(before.run)).toMatchObject(before.run);
    expect(await messages(before.run)).toMatchObject(before.messages);
  }
  expect(ok(await api.get("/v1/runs?metadata.order=7")).data).toMatchObject([
    { id: completed.run.id },
  ]);

  const stored = [completed, awaitingApproval, unknownWrite].map(({ run }) => run);
  const sum = (field) => sumBy(stored, ({ usage }) => usage[field]);
  const used = {
    runs: 3,
    steps: sum("steps"),
    tool_calls: sum("tool_calls"),
    input_tokens: sum("input_tokens"),
    output_tokens: sum("output_tokens"),
    cost_usd: null,
    unpriced_tokens: sum("input_tokens") + sum("output_tokens"),
  };
  const day = completed.run.created_at.slice(0, 10);
  expect(ok(await api.get("/v1/usage")).data).toEqual([used]);
  expect(ok(await api.get("/v1/usage?group_by=principal,day,agent,model")).data).toEqual([
    { principal: "u_1", day, agent: "main", model: "main", ...used },
  ]);

  const { rules } = ok(await api.get("/v1/policy"));
  const backtest = async (rules) =>
    ok(await api.post("/v1/policy/backtest", { policy: { rules } })).changed_terms;
  expect(await backtest(rules)).toEqual([]);
  expect(await backtest(rules.map(({ approval: _, ...rule }) => rule))).toMatchObject([
    {
      before: { requirements: [{ expires_in: "never" }] },
      after: { requirements: [{ expires_in: "7d" }] },
    },
  ]);

  const { id: approvalId } = awaitingApproval.run.waiting_on[0];
  const rival = await run({ input: "9007199254740993", principal: { id: "u_2" } });
  expect(ok(await api.get(`/v1/approvals/${rival.waiting_on[0].id}`)).same_operation).toMatchObject(
    [{ id: approvalId }],
  );
  ok(await api.post(`/v1/runs/${rival.id}/cancel`));

  const approver = { id: "finance-1" };
  ok(
    await api.post(`/v1/approvals/${awaitingApproval.run.waiting_on[0].id}/approve`, { approver }),
  );
  const resolution = { outcome: "succeeded", result: "found", approver };
  ok(await api.post(`/v1/tool-calls/${unknownWrite.run.waiting_on[0].id}/resolve`, resolution));
  expect((await settled(awaitingApproval.run)).output).toBe(
    'Result: refunded {"order":9007199254740993}',
  );
  expect((await settled(unknownWrite.run)).output).toBe("Result: found");
  await hook.next("run.completed", ({ data }) => data.id === awaitingApproval.run.id);

  const repeat = await run({ input: "7", thread_id: "order-7", principal: { id: "u_1" } });
  expect(await calls(repeat)).toMatchObject([{ status: "succeeded", replayed: true }]);
  expect(refund.requests.map(({ headers }) => headers.authorization)).toEqual([
    "dumped-shop-token",
  ]);
  expect(model.refusals).toEqual([]);

  const jwks = ok(await api.get("/.well-known/jwks.json"));
  for (const { id } of [completed.run, awaitingApproval.run, unknownWrite.run]) {
    expect(verifyReceipt(ok(await api.get(`/v1/runs/${id}/receipt`)), jwks)).toMatchObject({
      ok: true,
    });
  }
});

const withSecondTenant = versions.filter((version) => version !== "0.1.0");

it.each(withSecondTenant)(
  "opens the files, tokens, logs and other waits of %s",
  async (version) => {
    const kit = await startTestkit();
    onTestFinished(kit.close);
    const { model, send, pay } = secondWorldOf(kit);
    const { key, file, question, callback, callbackUrl, outsideCall, timer, auditLog } = JSON.parse(
      read(`${version}.json`),
    ).secondTenant;
    const service = await openDump(version, kit);
    const api = createApi(() => service.url, key);
    const get = async (path) => ok(await api.get(path));
    const post = async (path, body) => ok(await api.post(path, body));

    expect(await get(`/v1/files/${file.id}`)).toMatchObject({ sha256: file.sha256 });
    expect((await api.get(`/v1/files/${file.id}/content`)).text).toBe("Grüße");
    expect((await get("/v1/audit-log?limit=1000")).data).toMatchObject(auditLog);
    const waits = [question, callback, timer].map(({ waiting_on }) => waiting_on[0].type);
    expect(waits).toEqual(["question", "callback", "timer"]);
    for (const run of [question, callback])
      expect(await get(`/v1/runs/${run.id}`)).toMatchObject(run);

    await post(`/v1/tool-calls/${question.waiting_on[0].id}/result`, { result: "ops@example.com" });
    ok(await api.withKey().post(callbackUrl.replace(PUBLIC_URL, ""), { result: "paid" }));

    const path = `/v1/tool-calls/${outsideCall.id}`;
    expect(await post("/v1/tool-calls", OUTSIDE_CALL)).toMatchObject({
      ...outsideCall,
      repeated: true,
    });
    await post(`/v1/approvals/${outsideCall.approval_id}/approve`, { approver: { id: "legal-1" } });
    await until(async () => (await get(path)).waiting_on[0]?.type === "claim");
    await post(`${path}/claim`, {});
    await post(`${path}/result`, { result: "signed" });
    await post(`/v1/runs/${outsideCall.run_id}/finish`, {});

    const scheduled = await until(async () => (await get("/v1/runs?schedule=once")).data[0]);
    const jwks = await get("/.well-known/jwks.json");
    for (const id of [question.id, callback.id, timer.id, outsideCall.run_id, scheduled.id]) {
      await until(async () => (await get(`/v1/runs/${id}`)).status === "completed");
      expect(verifyReceipt(await get(`/v1/runs/${id}/receipt`), jwks)).toMatchObject({ ok: true });
    }
    expect(verifyLogReceipt(await get("/v1/audit-log/receipt"), jwks)).toMatchObject({ ok: true });
    expect(send.requests).toMatchObject([
      {
        args: { to: "ops@example.com", body: "The hidden mail." },
        headers: { authorization: "Bearer dumped-token" },
      },
    ]);
    for (const run of [callback, timer])
      expect(await runsOf(api).calls(run)).toMatchObject([{ status: "succeeded" }]);
    expect([pay.requests, model.refusals]).toEqual([[], []]);
    expect(JSON.stringify(model.requests)).not.toContain("The hidden mail.");
  },
);
