/** What the gate adds to the rules' result. Dry runs and backtests use these too, so they cannot disagree with it. */
import type { Authorise, PolicyInput, PolicyResult, Tool } from "@countersign/core";
import { readResultTool } from "./tools.ts";

export function policyResultFor(
  authorise: Authorise,
  tool: Tool,
  input: PolicyInput,
): PolicyResult {
  const result = authorise(input);
  const { decision } = result;
  const unmatched = decision.decision === "deny" && decision.rules.length === 0 && !result.failed;
  if (tool !== readResultTool || !unmatched) return result;
  const message = "It reads only what an authorised call has already returned.";
  return { ...result, decision: { ...decision, decision: "allow", message } };
}

/** The result once it is known which quotas the call would exceed. */
export function withQuotas(result: PolicyResult, exceededIds: string[]): PolicyResult {
  const exceeded = result.reservations.filter(({ quota }) => exceededIds.includes(quota));
  if (!exceeded[0]) return result;
  const denying = exceeded.filter(({ requirement }) => !requirement);
  if (denying[0]) {
    const { quota, max } = denying[0];
    const message = denying[0].message ?? `It would exceed the quota "${quota}" of ${max}.`;
    const rules = denying.map((reservation) => reservation.quota);
    const decision = { ...result.decision, decision: "deny" as const, rules, message };
    return { decision, failed: false, requirements: [], reservations: [] };
  }
  const requirements = [
    ...result.requirements,
    ...exceeded.flatMap(({ requirement }) => requirement ?? []),
  ];
  return {
    ...result,
    requirements,
    decision: {
      ...result.decision,
      decision: "require_approval",
      rules: requirements.map(({ rule }) => rule),
      message: exceeded[0].message ?? result.decision.message,
    },
  };
}
