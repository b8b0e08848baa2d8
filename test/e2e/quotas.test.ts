import { cleanUp } from "@countersign/runtime";
import { latch, respond, textOf } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, useScenarios, useService } from "../support/index.ts";
import { allowBut, ask, finance, openShop, refund } from "./approvals/shop.ts";

const service = useService();
const scenarios = useScenarios(service);

const shop = (options?: object) => openShop(scenarios, options);

const quota = { id: "cap", tools: ["refund"], sum: "args.amount", window: "1h", max: 500 };

/** Refunds the amount that is the run's input. */
const refunding = ({ position, messages }) =>
  position === 0 ? refund(Number(textOf(messages.at(-1)))) : "Done.";

/** Refunds whose amount ends in 1 surely fail. */
async function ageingShop() {
  const { api, run, outcomes } = await shop({
    script: refunding,
    policy: { ...ALLOW_ALL, quotas: [quota] },
    handler: ({ args }) => (args.amount % 10 === 1 ? respond(400) : "ok"),
  });
  const setQuotas = async (...quotas) => ok(await api.put("/v1/policy", { ...ALLOW_ALL, quotas }));
  return {
    api,
    setQuotas,
    async refundEach(...amounts) {
      const codes = [];
      for (const amount of amounts) {
        codes.push(...(await outcomes(await run({ input: `${amount}` }))));
      }
      return codes;
    },
    age: (by) =>
      service.runtime.db.acrossTenants.query(
        "update quota_draws set created_at = created_at - $2::interval where tenant_id = $1",
        [api.id, by],
      ),
    setWindow: (window) => setQuotas({ ...quota, window }),
  };
}

describe("a quota", () => {
  it("of 500 lets exactly 16 of 50 concurrent refunds of 30 through", async () => {
    const { api, run, tool } = await shop({
      script: [refund(30), "Done."],
      policy: { ...ALLOW_ALL, quotas: [quota] },
    });
    await Promise.all(Array.from({ length: 50 }, () => run()));
    const denied = ok(await api.get("/v1/tool-calls?status=denied")).data;
    expect(tool.effects).toBe(16);
    expect(denied.map(({ error }) => error.code)).toEqual(Array(34).fill("quota_exceeded"));
  });

  it("denies none of the calls that arrive together unless it has no room for that one", async () => {
    const amounts = [400, 300, 90, 200, 9, 2, 0.7, 0.4, 0.2, 0.1, 0.1];
    const gate = latch();
    const { run, model, sent, outcomes } = await shop({
      script: (request) => gate.opened.then(() => refunding(request)),
      policy: { ...ALLOW_ALL, quotas: [quota, { id: "count", window: "1h", max: amounts.length }] },
    });
    const runs = Promise.all(amounts.map((amount) => run({ input: String(amount) })));
    await model.received(amounts.length);

    gate.open();

    const codes = (await Promise.all((await runs).map(outcomes))).flat();
    const denied = amounts.filter((_, at) => codes[at] === "quota_exceeded");
    const tenthsLeft = 5000 - sent().reduce((sum, amount) => sum + Math.round(amount * 10), 0);
    expect(sent().length + denied.length).toBe(amounts.length);
    expect(tenthsLeft).toBeGreaterThanOrEqual(0);
    expect(Math.round(Math.min(...denied) * 10)).toBeGreaterThan(tenthsLeft);
  });

  it("counts only what is still in its window and was not given back", async () => {
    const { refundEach, age } = await ageingShop();
    await refundEach(200, 101);
    await age("40 minutes");
    await refundEach(151, 100, 51, 150);
    await age("40 minutes");

    expect(await refundEach(250.5, 200)).toEqual(["quota_exceeded", "succeeded"]);
    await cleanUp(service.runtime);
    expect(await refundEach(50.5, 50)).toEqual(["quota_exceeded", "succeeded"]);
    await age("2 hours");
    expect(await refundEach(500, 0.5)).toEqual(["succeeded", "quota_exceeded"]);
  });

  it("keeps an amount for as long as a lengthened window says", async () => {
    const { refundEach, age, setWindow } = await ageingShop();
    await refundEach(500);
    await setWindow("24h");
    await age("2 hours");
    await cleanUp(service.runtime);
    expect(await refundEach(10)).toEqual(["quota_exceeded"]);
  });

  it("does not count what was given back under a shorter window", async () => {
    const { refundEach, age, setWindow } = await ageingShop();
    await refundEach(10);
    await setWindow("1m");
    await refundEach(451, 451);
    await setWindow("1h");
    await refundEach(10);
    await age("2 minutes");
    await cleanUp(service.runtime);
    expect(await refundEach(480.5, 480)).toEqual(["quota_exceeded", "succeeded"]);
  });

  it("keeps its amounts while it is removed, and leaves no rows once they have lapsed", async () => {
    const { api, refundEach, age, setQuotas } = await ageingShop();
    await refundEach(400);
    await setQuotas();
    await refundEach(300);
    await setQuotas(quota);
    expect(await refundEach(200, 100)).toEqual(["quota_exceeded", "succeeded"]);

    await setQuotas({ ...quota, id: "unused" });
    await age("2 hours");
    await cleanUp(service.runtime);
    await setQuotas();

    const text =
      "select from quota_draws where tenant_id = $1 union all select from quota_windows where tenant_id = $1";
    expect(await service.runtime.db.acrossTenants.query(text, [api.id])).toEqual([]);
  });

  it("is given back after a sure failure, kept while an outcome is unknown, and counted per key", async () => {
    const answers = [respond(400), respond(500)];
    const { api, run, calls, outcomes } = await shop({
      script: [refund(300), "Done."],
      policy: { ...ALLOW_ALL, quotas: [{ ...quota, per: "principal.id" }] },
      handler: ({ number }) => answers[number - 1] ?? "ok",
    });
    expect(await outcomes(await run())).toEqual(["tool_error"]);
    const [unknown] = await calls(await run());
    expect(await outcomes(await run())).toEqual(["quota_exceeded"]);
    expect(await outcomes(await run({ principal: { id: "u_2" } }))).toEqual(["succeeded"]);
    ok(
      await api.post(`/v1/tool-calls/${unknown.id}/resolve`, {
        outcome: "failed",
        approver: finance(1),
      }),
    );
    expect(await outcomes(await run())).toEqual(["succeeded"]);
  });

  it("can ask for approval once it is crossed", async () => {
    const over = { ...quota, decision: "require_approval", approval: { roles: ["finance"] } };
    const { run, settled, approve, sent } = await shop({
      script: [refund(400), refund(200), "Done."],
      policy: { ...ALLOW_ALL, quotas: [over] },
    });
    const waiting = await run();
    expect(sent()).toEqual([400]);
    expect(ok(await approve(waiting)).rules).toEqual(["cap"]);
    await settled(waiting);
    expect(sent()).toEqual([400, 200]);
  });

  it("is drawn on when a call is sent, not while it waits for approval", async () => {
    const { run, settled, approve, outcomes } = await shop({
      script: [refund(300), "Done."],
      policy: { ...allowBut(ask("ask")), quotas: [quota] },
    });
    const all = [await run(), await run()];
    for (const waiting of all) {
      ok(await approve(waiting));
      await settled(waiting);
    }
    expect(await Promise.all(all.map(outcomes))).toEqual([["succeeded"], ["quota_exceeded"]]);
  });

  it("leaves no rows once its window has passed, nor does an operation", async () => {
    const windowed = async (window) => {
      const { api, run } = await shop({
        tool: { operation: { key: ["args.order"], window } },
        policy: { ...ALLOW_ALL, quotas: [{ ...quota, window }] },
      });
      await run();
      const text =
        "select from quota_draws where tenant_id = $1 union all select from operations where tenant_id = $1";
      return async () => (await service.runtime.db.acrossTenants.query(text, [api.id])).length;
    };
    const [brief, lasting] = [await windowed("1ms"), await windowed("1h")];
    await cleanUp(service.runtime);
    expect([await brief(), await lasting()]).toEqual([0, 2]);
  });
});
