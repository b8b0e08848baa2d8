import { setTimeout as delay } from "node:timers/promises";
import { call, sequence, stalled, together } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ok, useScenarios, useService } from "../support/index.ts";

// No lease lapses within these tests, so a slot or a run that is not given back shows.
const service = useService({ env: { COUNTERSIGN_CONCURRENCY: "1", COUNTERSIGN_LEASE: "1h" } });
const scenarios = useScenarios(service);
const { setUp } = scenarios;

describe("a worker with one slot", () => {
  it("gives it up while a run waits for a person or for its children", async () => {
    const pay = scenarios.kit.tool();
    const gated = await setUp({
      script: [call("pay"), "Paid."],
      tools: { pay: { executor: pay.executor } },
      policy: null,
    });
    const parent = await setUp({
      script: [together(call("ask", { n: 1 }), call("ask", { n: 2 })), "Both answered."],
      tools: { ask: { executor: { type: "agent", agent: "child" } } },
      config: {
        models: { child: scenarios.kit.model(["Yes."]).config },
        agents: { child: { model: "child", instructions: "Answer." } },
      },
    });

    const waiting = await gated.run();
    expect((await parent.run()).output).toBe("Both answered.");
    const vote = { approver: { id: "finance-1" } };
    ok(await gated.api.post(`/v1/approvals/${waiting.waiting_on[0].id}/approve`, vote));

    expect((await gated.settled(waiting)).output).toBe("Paid.");
  });

  it("takes it from a long run when another tenant's is due", async () => {
    let otherHasRun = false;
    const step = scenarios.kit.tool(({ number }) => delay(200, number));
    const long = await setUp({
      script: () => (otherHasRun ? "Done." : call("step")),
      tools: { step: { executor: step.executor, effect: "read" } },
    });
    const other = await setUp({ script: ["Hello."] });
    const run = await long.start();
    await step.received();

    otherHasRun = (await other.run()).status === "completed";

    expect((await long.settled(run)).output).toBe("Done.");
  });

  it("hands its run back at a restart", async () => {
    const { start, settled, model } = await setUp({ script: [sequence(stalled(), "Done.")] });
    const run = await start();
    await model.received();

    await service.restart();

    expect(await settled(run)).toMatchObject({ output: "Done.", usage: { steps: 1 } });
  });
});
