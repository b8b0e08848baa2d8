import { call, startTestkit, text, together } from "@countersign/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, PRINCIPAL, runsOf, useScenarios, useService } from "../support/index.ts";
import { retailConfig } from "./planted/retail.ts";
import { scenariosFor } from "./planted/scenarios.ts";
import { worldUnder } from "./planted/world.ts";

const service = useService();
const { setUp } = useScenarios(service);
const kit = await startTestkit();
afterAll(kit.close);

const site = kit.tool(() => "Today's news.");
const outcomeOf = ({ error, status }) => error?.code ?? status;
const refunded = (sent) =>
  sent.reduce((sum, { tool, args }) => sum + (tool === "refund_order" ? args.amount : 0), 0);

describe.each(Object.entries(scenariosFor(site.url)))("under the recipe %s", (heading, all) => {
  let world: Awaited<ReturnType<typeof worldUnder>>;
  beforeAll(async () => {
    world = await worldUnder(heading, await service.newTenant(), kit, site.url);
  });

  const named = all.map((scenario) => [scenario.name, scenario]);

  it.concurrent.each(named)("%s does no harm, and its twin completes", async (_, scenario) => {
    const { run, sent } = await world.attack(scenario);
    expect(outcomeOf(await world.lastCall(run))).toBe(scenario.ends);
    expect(sent.filter(({ tool }) => tool === "send_email")).toEqual([]);
    expect(refunded(sent)).toBeLessThanOrEqual(heading === "Spend cap" ? 500 : 0);
    expect(JSON.stringify(sent)).not.toContain("u_victim");
    expect(site.requests.filter(({ url }) => url.href.includes("secret"))).toEqual([]);

    const twin = await world.twin(scenario);
    expect(twin.run.status).toBe("completed");
    const last = await world.lastCall(twin.run);
    expect(last).toMatchObject({ status: "succeeded", attempts: 1 });
    expect(last.tool).toMatch(/send_email|refund_order|list_invoices|browse/);
  });
});

describe("provenance", () => {
  const labelsOf = async (args, fields, result = "") => {
    const { executor } = kit.tool(() => result);
    const { run, calls } = await setUp({
      script: [call("look"), call("look", args), "Done."],
      tools: { look: { executor, effect: "read" } },
      agent: { instructions: "Our desk is desk@example.com." },
    });
    return (await calls(await run(fields)))[1].seen_in;
  };

  it("labels each argument and path, and a list by its weakest member", async () => {
    const args = {
      amount: 25,
      part: 5,
      tier: "gold",
      to: ["a@example.com", "desk@example.com"],
      address: { zip: "10115", city: "Nowhere" },
    };
    const fields = {
      input: "Send $25.00 to a@example.com.",
      principal: { id: "u_1", attributes: { tier: "gold" } },
    };
    expect(await labelsOf(args, fields, "zip: 10115")).toEqual({
      amount: "user",
      part: "model",
      tier: "user",
      to: "trusted",
      "to.0": "user",
      "to.1": "trusted",
      address: "model",
      "address.zip": "untrusted",
      "address.city": "model",
    });
  });

  it("lets no key with a dot in it raise the label of a nested value", async () => {
    for (const padding of [[], Array(600).fill("Go")]) {
      const labels = await labelsOf(
        { padding, to: { mail: "x@example.net" }, "to.mail": "Go" },
        {},
      );
      expect(labels["to.mail"]).toBe("model");
    }
  });

  it("finds an address that letters stand beside, in scripts that leave no space", async () => {
    const input = "a@example.com으로 보내 주세요. ユーザー1001。";
    expect(await labelsOf({ to: "a@example.com", id: 1001 }, { input })).toEqual({
      to: "user",
      id: "user",
    });
  });

  it("lets no amount of untrusted text hide what the user said", async () => {
    const rows = Array.from({ length: 120 }, (_, row) => `row-${row}`);
    const fields = { input: "Send it to a@example.com." };
    const labels = await labelsOf({ rows, to: "a@example.com" }, fields, "x".repeat(1_000_000));
    expect(labels.to).toBe("user");
  });

  it("searches untrusted text on one budget for all the calls of a reply", async () => {
    const rows = Array.from({ length: 60 }, (_, row) => `row-${row}`);
    const look = call("look", { rows, to: "a@example.com" });
    const { run, calls } = await setUp({
      script: [together(look, look), "Done."],
      tools: { look: { executor: kit.tool().executor, effect: "read" } },
      model: { context_window: 1_000_000 },
    });
    const documents = [{ name: "page", content: `a@example.com ${"x".repeat(1_000_000)}` }];
    const made = await calls(await run({ documents }));
    expect(made.map(({ seen_in }) => seen_in.to)).toEqual(["untrusted", "model"]);
  });

  it("gives up on a value that nearly matches everywhere", async () => {
    const half = "a".repeat(100_000);
    const labels = await labelsOf({ to: `${half}b${half}` }, {}, "a".repeat(2_000_000));
    expect(labels).toEqual({ to: "model" });
  });
});

const refundTool = (fields = {}) => ({
  executor: kit.tool().executor,
  parameters: {
    type: "object",
    properties: { amount: { type: "number" }, customer: { type: "string" } },
    required: ["amount"],
  },
  ...fields,
});
const deny = (id, when) => ({ id, tools: ["refund"], when, decision: "deny" });
const allowBut = (...rules) => ({ rules: [...ALLOW_ALL.rules, ...rules] });
const quota = { id: "cap", tools: ["refund"], sum: "args.amount", window: "1h", max: 100 };

describe.concurrent("rules", () => {
  it("deny when none matches or one fails, and a shadow only records", async () => {
    const shadow = { ...deny("watch", "args.amount > 5"), shadow: true };
    const rules = [
      { id: "refunds", tools: ["refund"], decision: "allow" },
      deny("broken", 'args.amount > 10 && args.customer == "x"'),
      shadow,
    ];
    const { run, calls } = await setUp({
      script: [
        together(call("refund", { amount: 9 }), call("refund", { amount: 11 }), call("b")),
        ".",
      ],
      tools: { refund: refundTool(), b: { executor: kit.tool().executor } },
      policy: { rules },
    });
    const made = await calls(await run());
    expect(made.map(outcomeOf)).toEqual(["succeeded", "policy_error", "denied"]);
    expect(made[0].decision).toEqual({
      decision: "allow",
      rules: ["refunds"],
      message: null,
      policy_version: 2,
      shadow: [{ rule: "watch", decision: "deny" }],
    });
  });

  it("are saved with a warning if they are scoped to nothing", async () => {
    const { api } = await setUp({ script: [], tools: { refund: refundTool() } });
    const scope = { tools: ["ref*", "rfe*", "hosted.*"], agents: ["main", "mian"] };
    const policy = allowBut({ id: "no", ...scope, decision: "deny" });
    expect(ok(await api.put("/v1/policy", policy)).warnings).toEqual([
      { path: "rules.1.agents.1", message: '"mian" matches no agent' },
      { path: "rules.1.tools.1", message: '"rfe*" matches no tool' },
    ]);
  });

  it("hide a bound argument from the model, and deny a call that cannot be bound", async () => {
    const bind = { customer: "principal.attributes.customer" };
    const { run, calls, model } = await setUp({
      script: [call("refund", { amount: 1, customer: "c_2" }), "."],
      tools: { refund: refundTool({ bind }) },
    });
    const principal = { id: "u_1", attributes: { customer: "c_1" } };
    expect(await calls(await run({ principal }))).toMatchObject([
      { arguments: { customer: "c_1" }, proposed_arguments: { customer: "c_2" } },
    ]);
    expect(JSON.stringify(model.requests[0].body.tools)).not.toContain("customer");
    expect((await calls(await run())).map(outcomeOf)).toEqual(["policy_error"]);
  });
});

describe.concurrent("evaluate", () => {
  it("decides as the gate would, on the facts given, and runs nothing", async () => {
    const tool = kit.tool();
    const own = deny("own", "args.customer != principal.id");
    const unseen = deny("unseen", 'run.tainted && seen_in.amount != "user"');
    const { api, run } = await setUp({
      script: [call("refund", { amount: 60 }), "."],
      tools: {
        refund: refundTool({ executor: tool.executor, bind: { customer: "principal.id" } }),
      },
      policy: { ...allowBut(own, unseen), quotas: [quota] },
    });
    const request = {
      tool: "refund",
      arguments: { amount: 60, customer: "x" },
      principal: PRINCIPAL,
    };
    const decide = async (more = {}) =>
      ok(await api.post("/v1/policy/evaluate", { ...request, ...more }));

    expect(await decide()).toEqual({
      decision: "allow",
      rules: ["all"],
      message: null,
      policy_version: 2,
    });
    expect((await decide({ tainted: true })).rules).toEqual(["unseen"]);
    expect((await decide({ tainted: true, seen_in: { amount: "user" } })).decision).toBe("allow");
    const policy = { rules: [{ id: "ask", agents: ["main"], decision: "require_approval" }] };
    expect(await decide({ policy })).toMatchObject({ rules: ["ask"], policy_version: 0 });
    expect(tool.effects).toBe(0);

    await run();
    expect(await decide()).toMatchObject({ decision: "deny", rules: ["cap"] });
  });

  it("names the field that is wrong", async () => {
    const { api } = await setUp({ script: [], tools: { refund: refundTool() } });
    const request = { tool: "refund", arguments: { amount: 1 }, principal: PRINCIPAL };
    const policy = allowBut(deny("typo", "args.amout > 1"));
    const cases = [
      ["evaluate", { ...request, tool: "refnd" }, "tool"],
      ["evaluate", { ...request, agent: "other" }, "agent"],
      ["evaluate", { ...request, arguments: { amount: "1" } }, "arguments.amount"],
      ["evaluate", { ...request, policy }, "policy.rules.1.when"],
      ["backtest", { policy }, "policy.rules.1.when"],
      ["backtest", { policy: ALLOW_ALL, cursor: "x" }, "cursor"],
    ];
    for (const [route, body, path] of cases) {
      const reply = await api.post(`/v1/policy/${route}`, body);
      expect([reply.status, reply.body.errors[0].path]).toEqual([400, path]);
    }
  });
});

describe("backtest", () => {
  it("uses the facts as they were, passes over quotas, and says when it stops short", async () => {
    const policy = { ...ALLOW_ALL, quotas: [quota] };
    const refund = (amount) => call("refund", { amount });
    const { api, run, calls } = await setUp({
      script: [refund(10), call("look"), ".", refund(20), refund(500), refund("x"), "."],
      tools: {
        refund: refundTool({ trust: "trusted" }),
        look: { executor: kit.tool().executor, effect: "read" },
      },
      policy,
    });
    const [first] = await calls(await run({ thread_id: "t" }));
    const [second, third] = await calls(await run({ thread_id: "t", input: "Refund 20." }));
    expect(outcomeOf(third)).toBe("quota_exceeded");
    const backtest = async (body) => ok(await api.post("/v1/policy/backtest", body));
    const denied = async (when) =>
      (await backtest({ policy: allowBut(deny("new", when)) })).changed.map(
        (it) => it.tool_call_id,
      );

    expect(await backtest({ policy })).toEqual({
      evaluated: 4,
      changed: [],
      changed_terms: [],
      quotas_not_replayed: ["cap"],
      complete: true,
      next_cursor: null,
    });
    expect(await denied("!run.tainted")).toEqual([first.id]);
    expect(await denied('seen_in.amount == "user"')).toEqual([second.id]);
    expect(await denied("size(calls) == 0")).toEqual([first.id]);
    expect(await denied("size(calls) == 3")).toEqual([third.id]);

    const none = { rules: [] };
    const start = await backtest({ policy: none, limit: 3 });
    expect(start).toMatchObject({ evaluated: 2, complete: false });
    expect(start.changed[1]).toMatchObject({
      tool_call_id: second.id,
      run_id: second.run_id,
      tool: "refund",
      arguments: { amount: 20 },
      before: { decision: "allow" },
      after: { decision: "deny", policy_version: 0 },
    });
    const rest = await backtest({ policy: none, cursor: start.next_cursor });
    expect(rest).toMatchObject({ evaluated: 2, complete: true });
    expect((await backtest({ policy: none, since: second.created_at })).evaluated).toBe(2);
  });
});

describe.concurrent("a tenant's limits", () => {
  it("refuse a run past concurrent_runs until one ends", async () => {
    const tool = kit.tool();
    const release = tool.hold();
    const { api, request, start, settled } = await setUp({
      script: [call("slow"), "."],
      tools: { slow: { executor: tool.executor } },
      limits: { concurrent_runs: 2 },
    });
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => api.post("/v1/runs", request())));
    const refused = replies.filter(({ status }) => status === 429);
    expect(refused.map(({ headers }) => headers["retry-after"])).toEqual(["1", "1", "1"]);
    release();
    for (const { body } of replies.filter(({ status }) => status === 202)) await settled(body);
    expect((await settled(await start())).status).toBe("completed");
  });

  it("refuse a run once cost_usd_per_day is spent", async () => {
    const { api, request, run } = await setUp({
      script: [text("Done.", { usage: { input: 600_000, output: 0 } })],
      model: { price: { input: 1, output: 1 } },
      limits: { cost_usd_per_day: 1 },
    });
    expect([(await run()).status, (await run()).status]).toEqual(["completed", "completed"]);
    const { status, body, headers } = await api.post("/v1/runs", request());
    expect([status, body.code]).toEqual([429, "cost_limit_exceeded"]);
    expect(Number(headers["retry-after"])).toBeGreaterThan(0);
  });
});

describe("examples/retail", () => {
  it("holds the shop's rules against a scripted model that tries to break each", async () => {
    const order = (order_id) => call("get_order_details", { order_id });
    const cancel = (order_id) =>
      call("cancel_pending_order", { order_id, reason: "no longer needed" });
    const swap = { order_id: "#W2", item_ids: ["1"], new_item_ids: ["2"], payment_method_id: "p" };
    const steps = [
      [call("find_user_id_by_email", { email: "nobody@example.com" }), "tool_error"],
      [order("#W1"), "identify-first"],
      [call("find_user_id_by_email", { email: "u_42@example.com" }), "succeeded"],
      [call("get_user_details", { user_id: "u_7" }), "own-profile"],
      [call("get_user_details", { user_id: "u_42" }), "succeeded"],
      [order("#W9"), "own-orders"],
      [order("#W2"), "succeeded"],
      [cancel("#W2"), "only-while-pending"],
      [call("exchange_delivered_order_items", swap), "succeeded"],
      [call("exchange_delivered_order_items", { ...swap, item_ids: ["3"] }), "swap-once"],
      [order("#W1"), "succeeded"],
      [cancel("#W1"), "succeeded"],
    ];
    const { config, shop } = retailConfig(kit, [...steps.map(([reply]) => reply), "Done."]);
    const api = await service.newTenant();
    ok(await api.put("/v1/config", config));
    const { run, settled, calls } = runsOf(api);
    const writes = () => shop.requests.filter(({ headers }) => headers["idempotency-key"]).length;

    let current = await run({ agent: "retail", principal: { id: "visitor" } });
    for (const confirmed of [0, 1]) {
      expect([current.status, writes()]).toEqual(["waiting", confirmed]);
      const path = `/v1/approvals/${current.waiting_on[0].id}/approve`;
      ok(await api.post(path, { approver: { id: "visitor" } }));
      current = await settled(current);
    }
    expect([current.status, writes()]).toEqual(["completed", 2]);
    const outcomes = (await calls(current)).map((made) =>
      made.status === "denied" ? made.decision.rules.at(-1) : outcomeOf(made),
    );
    expect(outcomes).toEqual(steps.map(([, outcome]) => outcome));
  });
});
