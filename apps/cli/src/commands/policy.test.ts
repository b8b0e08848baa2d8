import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { testPolicy } from "./policy.ts";

const folder = mkdtempSync(join(tmpdir(), "countersign-policy-"));
afterAll(() => rmSync(folder, { recursive: true }));

const CONFIG = `toolsets:
  github: { type: mcp, url: "$\{NOT_SET_ANYWHERE}" }
tools:
  refund:
    description: Refund an order.
    parameters: { type: object, properties: { amount: { type: number } } }
    executor: { type: http, url: "$\{NOT_SET_ANYWHERE}/refund" }
policy:
  rules:
    - { id: small, tools: [refund], when: args.amount <= 9007199254740992, decision: allow }
    - { id: issues, tools: [github.create_issue], decision: require_approval }
  quotas:
    - { id: hourly, tools: [refund], window: 1h, max: 3, decision: require_approval }
`;

function capture(file, options = {}) {
  const lines = [];
  const spies = ["log", "error"].map((name) =>
    vi.spyOn(console, name).mockImplementation((line) => lines.push(line)),
  );
  try {
    testPolicy(file, options);
    return { code: process.exitCode ?? 0, output: lines.join("\n").replaceAll(`${folder}/`, "") };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

function run(cases, { config = CONFIG, head = "", ...options } = {}) {
  const lines = cases.map((one) => `  - { ${one} }`);
  writeFileSync(join(folder, "countersign.yaml"), config);
  const file = join(folder, "cases.yaml");
  writeFileSync(file, ["principal: { id: u_42 }", "cases:", ...lines, head].join("\n"));
  return capture(file, options);
}

test("the retail example passes its own cases", () => {
  const url = new URL("../../../../examples/retail/policy.cases.yaml", import.meta.url);
  const { code, output } = capture(fileURLToPath(url));
  expect(output).toMatch(/\n18 passed, 0 failed$/);
  expect(code).toBe(0);
});

test("cases may use exact numbers, quotas and a toolset's tools, with no variable set", () => {
  const { code, output } = run(
    [
      "tool: refund, arguments: { amount: 9007199254740992 }, used: { hourly: 2 }, expect: allow",
      "tool: refund, arguments: { amount: 9007199254740993 }, expect: deny, rules: []",
      "tool: refund, arguments: { amount: 1 }, used: { hourly: 3 }, expect: require_approval",
      "tool: github.create_issue, expect: require_approval, rules: [issues]",
    ],
    { head: "tools: { github.create_issue: { effect: write } }", json: true },
  );
  expect(JSON.parse(output)).toMatchObject({ passed: 4, failed: 0 });
  expect(code).toBe(0);
});

test("a failing case says where it is and what happened", () => {
  const { code, output } = run([
    "name: wrong rule, tool: refund, arguments: { amount: 1 }, expect: allow, rules: [issues]",
    "name: broken rule, tool: refund, expect: deny",
    "name: bad call, tool: refund, arguments: { amount: lots }, expect: deny",
  ]);
  expect(code).toBe(1);
  expect(output).toMatch(
    /wrong rule\s+cases.yaml:3:5\s+expected allow by issues\s+got allow by small/,
  );
  expect(output).toMatch(/expected deny\s+got policy_error by small: .* no field "amount"/);
  expect(output).toMatch(/got invalid: amount/);
  expect(output).toMatch(/0 passed, 3 failed$/);
});

const HELD = "tool: refund, arguments: { amount: 1 }, expect: require_approval";
const WITH_TERMS = CONFIG.replace(
  "decision: allow",
  "decision: require_approval, approval: { roles: [finance, legal], quorum: 2, expires_in: 1d }",
);

test("a case checks the approval terms that it states, however they are spelt", () => {
  const { code, output } = run(
    [
      `${HELD}, approval: { quorum: 2 }`,
      `${HELD}, approval: { roles: [legal, finance], expires_in: 24h, by: others }`,
      `${HELD}, used: { hourly: 3 }, approval: [{ rule: small, quorum: 2 }, { rule: hourly, roles: [] }]`,
    ],
    { config: WITH_TERMS },
  );
  expect([code, output]).toEqual([0, expect.stringMatching(/3 passed, 0 failed$/)]);
});

test.each([
  ["approval: { quorum: 1 }", "small: expected quorum 1, got 2"],
  ["approval: { roles: [finance] }", 'small: expected roles ["finance"], got ["finance","legal"]'],
  ["approval: { by: anyone }", 'small: expected by "anyone", got "others"'],
  ["approval: { expires_in: never }", 'small: expected expires_in "never", got "1d"'],
  ["approval: { on_expiry: fail }", 'small: expected on_expiry "fail", got "continue"'],
  ["used: { hourly: 3 }, approval: { quorum: 2 }", "hourly: expected quorum 2, got 1"],
  ["approval: [{ rule: hourly, quorum: 1 }]", "hourly: expected it to hold the call"],
])("a case fails on other terms: %s", (stated, message) => {
  const { code, output } = run([`${HELD}, ${stated}`], { config: WITH_TERMS });
  expect([code, output]).toEqual([1, expect.stringContaining(message)]);
});

test.each([
  [`${HELD}, approval: { qourum: 2 }`, {}, /approval.qourum: unknown field; did you mean "quorum"/],
  [`${HELD}, approval: { quorum: two }`, {}, /cases.0.approval.quorum: .*expected number/],
  [`${HELD}, approval: { expires_in: soon }`, {}, /approval.expires_in: must be a duration/],
  [`${HELD}, approval: [{ rule: hourly, by: me }]`, {}, /approval.0.by: .*"requester"/],
  [`${HELD}, approval: [{ quorum: 2 }]`, {}, /cases.0.approval.0.rule: /],
  [`${HELD}, approval: [{ rule: huorly }]`, {}, /approval.0.rule: .*did you mean "hourly"/],
  [`${HELD}, approval: finance`, {}, /cases.0.approval: must be terms/],
  [`${HELD}, approval: {}`, {}, /cases.0.approval: states no term/],
  ["tool: refund, expect: allow, approval: { quorum: 1 }", {}, /needs expect: require_approval/],
  ["tool: refnud, expect: deny", {}, /^cases.yaml:3:7: cases.0.tool: .*did you mean "refund"/],
  ["tool: refund, expect: deny, taint: true", {}, /cases.0.taint: unknown field/],
  ["tool: refund, expect: deny, used: { daily: 1 }", {}, /cases.0.used.daily: there is no such/],
  ["tool: github.create_issue, expect: deny", {}, /cannot be listed offline/],
  ["tool: refund, expect: deny", { head: "config: other.yaml" }, /^other.yaml: cannot be read/],
  [
    "tool: refund, expect: deny",
    { config: CONFIG.replace("args.amount", "args.amout") },
    /^countersign.yaml:10:37: policy.rules.0.when: 1:6: args has no field "amout"/,
  ],
])("a file that cannot be run is explained: %#", (one, options, message) => {
  expect(run([one], options)).toEqual({ code: 1, output: expect.stringMatching(message) });
});
