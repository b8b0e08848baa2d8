/** A tenant whose scripted model asks for refunds, and shorthands for voting on them. */
import { call } from "@countersign/testkit";
import { ALLOW_ALL } from "../../support/index.ts";

export const refund = (amount, order = "o1") => call("refund", { order, amount });
export const finance = (number) => ({ id: `finance-${number}`, roles: ["finance"] });
export const ask = (id, when, approval = {}) => ({
  id,
  tools: ["refund"],
  when,
  decision: "require_approval",
  approval,
});
export const allowBut = (...rules) => ({ rules: [...ALLOW_ALL.rules, ...rules] });

export async function openShop(
  scenarios,
  { script = [refund(90), "Done."], policy = allowBut(ask("ask")), ...more } = {},
) {
  const tool = scenarios.kit.tool(more.handler);
  const parameters = {
    type: "object",
    properties: { order: { type: "string" }, amount: { type: "number" } },
    required: ["amount"],
  };
  const tools = { refund: { executor: tool.executor, parameters, ...more.tool } };
  const scenario = await scenarios.setUp({ script, policy, tools });
  const { api } = scenario;
  const pathOf = (run, at = 0) => `/v1/approvals/${run.waiting_on[at].id}`;
  return {
    ...scenario,
    tool,
    pathOf,
    sent: () => tool.requests.map(({ args }) => args.amount),
    approve: (run, approver = finance(1), fields = {}) =>
      api.post(`${pathOf(run)}/approve`, { approver, ...fields }),
    outcomes: async (run) =>
      (await scenario.calls(run)).map(({ error, status }) => error?.code ?? status),
  };
}
