/** A backup forgets the writes that were sent after it. The tool does not. */
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { readSettings, type Service, startService } from "@countersign/cli";
import { verifyReceipt } from "@countersign/core";
import { call, textOf } from "@countersign/testkit";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createApi, createTenant, ok, runCli, TEST_ENV, useScenarios } from "../support/index.ts";
import { postgresProgram, startPostgres } from "../support/servers.ts";
import { ADMIN_KEY, createStorage } from "../support/storage.ts";

const postgres = await startPostgres({ fsync: "off" });
afterAll(() => postgres.close());

const FINANCE = { id: "finance-1" };
let service: Service;
const admin = createApi(() => service.url, ADMIN_KEY);
const scenarios = useScenarios({ newTenant: () => createTenant(admin) });

const newDatabase = async () => ({
  ...TEST_ENV,
  ...(await createStorage({ DATABASE_URL: postgres.url })).env,
  PORT: "0",
});

async function serve(env, role) {
  await service?.close();
  service = await startService(readSettings(env), { role });
  onTestFinished(service.close);
}

/** By the commands that the manual gives. Returns what restores it into a new database. */
async function backUp({ DATABASE_URL }) {
  const folder = mkdtempSync(join(tmpdir(), "countersign-backup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "countersign.dump");
  const run = (name, ...args) => promisify(execFile)(postgresProgram(name), args);
  await run("pg_dump", "--format=custom", "--enable-row-security", `--file=${file}`, DATABASE_URL);
  return async () => {
    const env = await newDatabase();
    const flags = ["--no-owner", "--no-privileges", "--exit-on-error"];
    await run("pg_restore", ...flags, `--dbname=${env.DATABASE_URL}`, file);
    return env;
  };
}

/** A run pays the order that is its input, through a child if that is "child". */
async function paying(rules) {
  const pay = scenarios.kit.tool(() => "paid", { idempotent: true });
  const scenario = await scenarios.setUp({
    script: ({ position, messages }) => {
      const order = textOf(messages.at(-1));
      return position > 0 ? order : call(order === "child" ? "helper" : "pay", { order });
    },
    tools: {
      pay: { executor: pay.executor, operation: { key: ["args.order"] }, retry_safe: true },
      helper: { executor: { type: "agent", agent: "main" } },
    },
    policy: { rules },
  });
  const { api } = scenario;
  const resolve = (run, outcome, result) =>
    api.post(`/v1/tool-calls/${run.waiting_on[0].id}/resolve`, {
      outcome,
      result,
      approver: FINANCE,
    });
  const approve = async (run) =>
    ok(await api.post(`/v1/approvals/${run.waiting_on[0].id}/approve`, { approver: FINANCE }));
  const settleAll = (runs) => Promise.all(runs.map(scenario.settled));
  return { ...scenario, pay, resolve, approve, settleAll };
}

const ASK = [{ id: "ask", decision: "require_approval" }];
const ALLOW = [{ id: "all", decision: "allow" }];

test("approved writes that were sent after the backup wait for a person, and keep their keys", async () => {
  const env = await newDatabase();
  await serve(env);
  const { api, run, calls, events, pay, approve, resolve, settleAll } = await paying(ASK);
  const runs = await Promise.all(
    Array.from({ length: 10 }, (_, n) => run({ input: `order-${n}` })),
  );
  await serve(env, "api");
  await Promise.all(runs.map(approve));
  const restore = await backUp(env);
  await serve(env);
  await settleAll(runs);
  const keys = () => new Set(pay.requests.map(({ headers }) => headers["idempotency-key"]));
  expect([pay.requests.length, keys().size]).toEqual([10, 10]);

  await serve(await restore());

  const [happened, refused, ...released] = await settleAll(runs);
  const held = ok(await api.get("/v1/tool-calls?status=unknown")).data;
  expect(pay.requests).toHaveLength(10);
  expect(new Set(held.map(({ operation_id }) => operation_id))).toEqual(keys());
  expect(held.map(({ held_by_restore }) => held_by_restore)).toEqual(Array(10).fill(true));

  ok(await resolve(happened, "succeeded", "found"));
  ok(await resolve(refused, "failed"));
  for (const each of released) ok(await resolve(each, "release"));
  const outputs = (await settleAll(runs)).map(({ output }) => output);
  expect(outputs).toEqual([
    "found",
    expect.stringContaining("did not take effect"),
    ...Array(8).fill("paid"),
  ]);
  expect([pay.requests.length, keys().size, pay.effects]).toEqual([18, 10, 10]);

  expect(await calls(await run({ input: "order-0" }))).toMatchObject([{ replayed: true }]);
  const types = (await events(released[0])).map(({ type }) => type);
  expect(types.filter((type) => /restored|released|call.started/.test(type))).toEqual([
    "run.restored",
    "tool_call.released",
    "tool_call.started",
  ]);
  const receipt = ok(await api.get(`/v1/runs/${released[0].id}/receipt`));
  expect(verifyReceipt(receipt, ok(await api.get("/.well-known/jwks.json"))).ok).toBe(true);
});

test("countersign restored holds what open runs and their children write, and no new run", async () => {
  const env = await newDatabase();
  await serve(env, "api");
  const { api, start, run, pay, resolve, settleAll } = await paying(ALLOW);
  const open = [await start({ input: "order-1" }), await start({ input: "child" })];

  const command = await runCli(["restored"], { env });

  expect(command).toMatchObject({ code: 0, stdout: expect.stringContaining("2 open runs") });
  await serve(env);
  const [own, parent] = await settleAll(open);
  expect([own, parent].map(({ waiting_on }) => waiting_on[0]?.type)).toEqual(
    Array(2).fill("unknown_outcome"),
  );
  expect((await run({ input: "order-2" })).output).toBe("paid");
  expect(pay.requests).toHaveLength(1);

  ok(await api.put("/v1/policy", { rules: [] }));
  expect((await resolve(own, "release")).body).toMatchObject({ status: 403, code: "denied" });
  ok(await api.post(`/v1/runs/${parent.id}/cancel`));
  expect((await resolve(parent, "release")).body.code).toBe("tool_call_not_held");
  expect(pay.requests).toHaveLength(1);
});

test("a move that lost nothing, and a crash, hold nothing", async () => {
  const env = await newDatabase();
  await serve(env);
  const { run, settled, approve } = await paying(ASK);
  const waiting = await run({ input: "order-1" });
  await service.close();
  const moved = await (await backUp(env))();

  expect((await runCli(["restored", "--nothing-lost"], { env: moved })).code).toBe(0);
  await postgres.restart();
  await serve(moved);

  await approve(waiting);
  expect((await settled(waiting)).output).toBe("paid");
});
