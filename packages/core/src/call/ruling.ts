/** What the gate adds to the rules. Trials of a policy use the same, so they cannot disagree with it. */
import type { Tool } from "../config/tool.ts";
import type { Authorise, Facts, Ruling } from "../ports/policy.ts";
import { readResultTool } from "./read-result.ts";

export function rulingOn(authorise: Authorise, tool: Tool, facts: Facts): Ruling {
  const ruling = authorise(facts);
  const { decision } = ruling;
  const unmatched = decision.decision === "deny" && decision.rules.length === 0 && !ruling.failed;
  if (tool !== readResultTool || !unmatched) return ruling;
  const message = "It reads only what an authorised call has already returned.";
  return { ...ruling, decision: { ...decision, decision: "allow", message } };
}

/** The ruling once it is known which quotas the call would cross. */
export function withQuotas(ruling: Ruling, crossedIds: string[]): Ruling {
  const crossed = ruling.draws.filter(({ quota }) => crossedIds.includes(quota));
  if (!crossed[0]) return ruling;
  const denying = crossed.filter(({ requirement }) => !requirement);
  if (denying[0]) {
    const { quota, max } = denying[0];
    const message = denying[0].message ?? `It would exceed the quota "${quota}" of ${max}.`;
    const rules = denying.map((draw) => draw.quota);
    const decision = { ...ruling.decision, decision: "deny" as const, rules, message };
    return { decision, failed: false, requirements: [], draws: [] };
  }
  const requirements = [
    ...ruling.requirements,
    ...crossed.flatMap(({ requirement }) => requirement ?? []),
  ];
  return {
    ...ruling,
    requirements,
    decision: {
      ...ruling.decision,
      decision: "require_approval",
      rules: requirements.map(({ rule }) => rule),
      message: crossed[0].message ?? ruling.decision.message,
    },
  };
}
