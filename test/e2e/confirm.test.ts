/** The scope `approvals:confirm`, and the warning that points to it. */
import { expect, test } from "vitest";
import { ok, useScenarios, useService } from "../support/index.ts";
import { startCommand } from "../support/terminal.ts";
import { allowBut, ask, finance, openShop } from "./approvals/shop.ts";

const service = useService();
const scenarios = useScenarios(service);

const CONFIRM = ["approvals:confirm"];
const DECIDE = ["approvals:decide"];

const createKey = (api, scopes, principal) =>
  api.post("/v1/keys", { name: "k", scopes, principal });
const keyOf = async (api, ...fields) => api.withKey(ok(await createKey(api, ...fields)).api_key);

test("under a new tenant's policy, an end user reads and confirms only their own call", async () => {
  const { api, run, settled, pathOf, sent } = await openShop(scenarios, { policy: null });
  const [own, other] = [await run(), await run({ principal: { id: "u_2" } })];
  const user = await keyOf(api, CONFIRM, { id: "u_1" });

  expect(ok(await user.get("/v1/approvals")).data).toMatchObject([{ run_id: own.id }]);
  expect((await user.get(pathOf(other))).status).toBe(404);
  for (const verb of ["approve", "reject"]) {
    expect((await user.post(`${pathOf(other)}/${verb}`)).status).toBe(404);
  }
  expect(ok(await user.post(`${pathOf(own)}/approve`)).status).toBe("approved");
  await settled(own);
  expect(sent()).toEqual([90]);
});

test("it does not let a requester vote where the rule asks for others", async () => {
  const { api, run, pathOf } = await openShop(scenarios);
  const user = await keyOf(api, CONFIRM, { id: "u_1" });
  const { body } = await user.post(`${pathOf(await run())}/approve`);
  expect(body.code).toBe("approver_not_qualified");
});

test("with it alone, a backend votes only as the requester", async () => {
  const { api, run, pathOf } = await openShop(scenarios, { policy: null });
  const path = pathOf(await run());
  const backend = await keyOf(api, CONFIRM);
  for (const verb of ["approve", "reject"]) {
    const { status, body } = await backend.post(`${path}/${verb}`, { approver: finance(1) });
    expect([status, body.detail]).toEqual([403, expect.stringContaining("approvals:decide")]);
  }
  const confirmed = await backend.post(`${path}/approve`, { approver: { id: "u_1" } });
  expect(ok(confirmed).status).toBe("approved");
});

test("approvals:decide grants it, and not the reverse", async () => {
  const api = await service.newTenant();
  const decider = await keyOf(api, ["keys:write", ...DECIDE]);
  const confirmer = await keyOf(decider, ["keys:write", ...CONFIRM]);
  expect((await createKey(confirmer, CONFIRM, { id: "u_1" })).status).toBe(201);
  expect((await createKey(confirmer, DECIDE, { id: "u_1" })).status).toBe(403);
});

test("a principal's key with approvals:decide warns of each rule that lets it decide for anyone", async () => {
  const quota = { id: "daily", window: "1d", max: 5, decision: "require_approval" };
  const safe = allowBut(
    ask("staff", "true", { roles: ["finance"] }),
    ask("own", "true", { by: "requester" }),
    { ...ask("trial"), shadow: true },
  );
  const { api } = await openShop(scenarios, { policy: safe });
  const warningsOf = async (...fields) => ok(await createKey(api, ...fields)).warnings;
  expect(await warningsOf(DECIDE, { id: "u_1" })).toBeUndefined();

  ok(await api.put("/v1/policy", { rules: [...safe.rules, ask("open")], quotas: [quota] }));
  expect(await warningsOf(DECIDE, { id: "u_1" })).toEqual([
    { path: "scopes", message: expect.stringMatching(/rule "open".*approvals:confirm/) },
    { path: "scopes", message: expect.stringContaining('quota "daily"') },
  ]);
  expect(await warningsOf(CONFIRM, { id: "u_1" })).toBeUndefined();
  expect(await warningsOf(DECIDE)).toBeUndefined();
});

test("the command line prints the warning, and confirms with the narrower key", async () => {
  const { api, run } = await openShop(scenarios, { policy: null });
  const cli = (key, ...args) =>
    startCommand(args, { COUNTERSIGN_URL: service.url, COUNTERSIGN_API_KEY: key }).finished;
  const create = (scope) => cli(api.key, "keys", "create", "k", "--as", "u_1", "--scope", scope);
  const broad = await create("approvals:decide");
  expect(broad.stderr).toMatch(/^warning: .*"writes"/m);
  expect(broad.stdout).toMatch(/^cs_\w+\n$/);

  const key = (await create("approvals:confirm")).stdout.trim();
  const [{ id }] = (await run()).waiting_on;
  expect((await cli(key, "approvals", "approve", id)).stdout).toContain("(approved");
});
