import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { call } from "@countersign/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, PRINCIPAL, useScenarios, useService } from "../support/index.ts";
import { startCommand } from "../support/terminal.ts";

const service = useService();
const scenarios = useScenarios(service);
const folder = mkdtempSync(join(tmpdir(), "countersign-backtest-"));
afterAll(() => rmSync(folder, { recursive: true }));

const TERMS = {
  roles: ["finance", "legal"],
  quorum: 2,
  by: "others",
  expires_in: "1d",
  on_expiry: "continue",
};
const ask = (id, terms = {}) => ({
  id,
  tools: ["refund"],
  decision: "require_approval",
  approval: { ...TERMS, ...terms },
});
const asking = (terms) => ({ rules: [ask("large", terms)] });
const cap = (fields) => ({ id: "cap", tools: ["refund"], window: "1h", max: 0, ...fields });

/** A tenant with one refund on record, decided under `policy`. */
async function recorded(policy, script = [call("refund", { amount: 900 }), "Done."]) {
  const { executor } = scenarios.kit.tool();
  const scenario = await scenarios.setUp({
    script,
    tools: { refund: { executor }, look: { executor, effect: "read" } },
    policy,
  });
  const { api } = scenario;
  const made = (await scenario.calls(await scenario.run())).at(-1);
  const backtest = async (policy, more = {}) =>
    ok(await api.post("/v1/policy/backtest", { policy, ...more }));
  const env = { COUNTERSIGN_URL: service.url, COUNTERSIGN_API_KEY: api.key };
  const cli = (...args) => startCommand(["policy", ...args], env).finished;
  return { ...scenario, made, backtest, cli };
}

describe("a backtest's changed_terms", () => {
  it("gives the terms that a call was held on, and those that it would be", async () => {
    const { api, made, backtest } = await recorded(asking());
    ok(await api.put("/v1/policy", asking({ quorum: 3 })));
    expect(await backtest(asking({ quorum: 1 }))).toMatchObject({
      evaluated: 1,
      changed: [],
      changed_terms: [
        {
          tool_call_id: made.id,
          run_id: made.run_id,
          tool: "refund",
          arguments: { amount: 900 },
          before: { ...made.decision, requirements: [{ rule: "large", ...TERMS }] },
          after: { policy_version: 0, requirements: [{ rule: "large", ...TERMS, quorum: 1 }] },
        },
      ],
      quotas_not_replayed: [],
    });
  });

  it("counts every term and every rule, but no name, order or spelling", async () => {
    const second = { id: "second", decision: "require_approval" };
    const { backtest } = await recorded({ rules: [ask("large"), second] });
    const count = async (...rules) => (await backtest({ rules })).changed_terms.length;
    for (const terms of [
      { roles: ["finance"] },
      { roles: [] },
      { quorum: 3 },
      { by: "anyone" },
      { expires_in: "25h" },
      { expires_in: "never" },
      { on_expiry: "fail" },
    ]) {
      expect(await count(ask("large", terms), second), JSON.stringify(terms)).toBe(1);
    }
    expect(await count(ask("large"))).toBe(1);
    expect(await count(ask("large"), second, ask("third"))).toBe(1);

    const respelt = ask("renamed", { roles: ["legal", "finance", "legal"], expires_in: "24h" });
    const shadow = { ...ask("shadow"), shadow: true };
    expect(await count({ ...second, approval: { quorum: 1 } }, respelt, shadow)).toBe(0);
    expect(await backtest(ALLOW_ALL)).toMatchObject({ changed: [{}], changed_terms: [] });
  });

  it("knows the terms of a new tenant's policy", async () => {
    const { backtest } = await recorded(null);
    const [{ before }] = (await backtest(asking())).changed_terms;
    expect(before.requirements).toMatchObject([{ roles: [], quorum: 1, expires_in: "7d" }]);
  });

  it("compares the rules' terms on a call that a quota denied", async () => {
    const rules = [...ALLOW_ALL.rules, { ...ask("large"), when: "size(calls) == 1" }];
    const script = [call("look"), call("refund"), "Done."];
    const { made, backtest } = await recorded({ rules, quotas: [cap()] }, script);
    expect(made.error.code).toBe("quota_exceeded");
    expect((await backtest(asking())).changed_terms).toEqual([]);
    expect((await backtest(asking({ quorum: 1 }))).changed_terms).toMatchObject([
      { before: { requirements: [{ rule: "large", quorum: 2 }] } },
    ]);
  });

  it("compares the terms of a quota that held the call, if it still counts alike", async () => {
    const policy = (quorum, fields = {}) => ({
      ...ALLOW_ALL,
      quotas: [cap({ decision: "require_approval", approval: { quorum }, ...fields })],
    });
    const { backtest } = await recorded(policy(2));
    expect(await backtest(policy(2))).toMatchObject({ changed: [], changed_terms: [] });
    expect((await backtest(policy(1, { window: "60m" }))).changed_terms).toMatchObject([
      {
        before: { requirements: [{ rule: "cap", quorum: 2 }] },
        after: { decision: "require_approval", requirements: [{ rule: "cap", quorum: 1 }] },
      },
    ]);
    expect(await backtest(policy(1, { max: 5 }))).toMatchObject({
      changed_terms: [],
      quotas_not_replayed: ["cap"],
    });
  });
});

it("a backtest names the quotas of either policy that bear on a call", async () => {
  const quotas = (id) => [
    cap({ id, max: 10 }),
    cap({ id: `${id}-looks`, tools: ["look"] }),
    cap({ id: `${id}-small`, when: "args.amount < 5" }),
  ];
  const { backtest } = await recorded({ ...ALLOW_ALL, quotas: quotas("old") });
  expect((await backtest(ALLOW_ALL)).quotas_not_replayed).toEqual(["old"]);
  const both = await backtest({ ...ALLOW_ALL, quotas: quotas("new") });
  expect(both.quotas_not_replayed).toEqual(["new", "old"]);
});

it("the command shows changed terms and quotas, and exits with 3", async () => {
  const { cli } = await recorded(asking());
  const file = join(folder, "policy.json");
  writeFileSync(file, JSON.stringify({ ...asking({ quorum: 1 }), quotas: [cap({ max: 9 })] }));
  const { code, stdout } = await cli("backtest", "-f", file);
  expect(stdout).toMatch(/was +large: quorum 2, roles finance or legal, by others, expires_in 1d/);
  expect(stdout).toMatch(/would be +large: quorum 1,/);
  expect(stdout).toContain("1 of 1 past calls would change, 1 only in approval terms.");
  expect(stdout).toContain("Quotas were not replayed: cap.");
  expect(code).toBe(3);
  expect(JSON.parse((await cli("backtest", "-f", file, "--json")).stdout)).toMatchObject({
    changed: [],
    changed_terms: [{ tool: "refund" }],
    quotas_not_replayed: ["cap"],
  });
});

it("evaluate gives the terms of the rules and of a crossed quota", async () => {
  const { api, cli } = await recorded(asking());
  const policy = { ...asking(), quotas: [cap({ decision: "require_approval" })] };
  const body = { tool: "refund", principal: PRINCIPAL, policy };
  expect(ok(await api.post("/v1/policy/evaluate", body)).requirements).toMatchObject([
    { rule: "large", ...TERMS },
    { rule: "cap", quorum: 1 },
  ]);
  expect(await cli("evaluate", "refund", "--as=u_1")).toMatchObject({
    code: 4,
    stdout: expect.stringContaining("large: quorum 2, roles finance or legal"),
  });
});
