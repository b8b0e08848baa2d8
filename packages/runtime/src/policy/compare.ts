/** How a recorded decision differs from a candidate policy's result for the same input. */
import {
  type Decision,
  durationMs,
  type Policy,
  type PolicyInput,
  type Quota,
  type Requirement,
  stringifyJson,
  type Tool,
  type Verdict,
} from "@countersign/core";
import { policyResultFor, withQuotas } from "@countersign/gate";
import { requirementOf, sameRequirements } from "@countersign/policy";
import type { CompiledPolicy } from "./past-policies.ts";

interface Recorded {
  decision: Decision;
  /** The verdict before quotas. */
  byRules: Verdict;
  tool: Tool;
  input: PolicyInput;
}

interface Comparison {
  /** The quotas of either policy that apply to the call. */
  quotas: string[];
  verdict?: { before: Decision; after: Decision };
  terms?: Record<"before" | "after", Decision & { requirements: Requirement[] }>;
}

export function compare(
  { decision, byRules, tool, input }: Recorded,
  past: CompiledPolicy,
  candidate: CompiledPolicy,
): Comparison {
  const result = policyResultFor(candidate.authorise, tool, input);
  const old =
    past.policy.quotas.length > 0 ? policyResultFor(past.authorise, tool, input) : undefined;
  const quotas = [...(old?.reservations ?? []), ...result.reservations].map(({ quota }) => quota);
  // A quota may have overruled the rules, so the rules are compared and not the outcome.
  if (result.decision.decision !== byRules) {
    return { quotas, verdict: { before: decision, after: result.decision } };
  }
  if (byRules === "deny") return { quotas };

  const exceeded = quotasExceededAgain(decision, past.policy, candidate.policy);
  const rules = past.policy.rules.filter(({ id }) => decision.rules.includes(id));
  // A quota's denial names only the quota, so the rules that matched come from evaluating the old policy again.
  const before =
    decision.decision === "deny"
      ? (old?.requirements ?? [])
      : [...rules, ...exceeded].flatMap((clause) => requirementOf(clause) ?? []);
  const exceededIds = exceeded.map(({ id }) => id);
  const after = withQuotas(result, exceededIds);
  if (sameRequirements(before, after.requirements)) return { quotas };
  return {
    quotas,
    terms: {
      before: { ...decision, requirements: before },
      after: { ...after.decision, requirements: after.requirements },
    },
  };
}

/** A quota that the call exceeded would be exceeded again, if the candidate has it and counts alike. */
function quotasExceededAgain(decision: Decision, past: Policy, candidate: Policy): Quota[] {
  if (decision.decision !== "require_approval") return [];
  return past.quotas.filter(
    (quota) =>
      decision.rules.includes(quota.id) &&
      candidate.quotas.some((other) => countingOf(other) === countingOf(quota)),
  );
}

function countingOf({ id, tools, agents, when, sum, per, window, max, decision }: Quota): string {
  const scope = { tools: tools?.toSorted(), agents: agents?.toSorted(), when };
  return stringifyJson({ id, ...scope, sum, per, window: durationMs(window), max, decision });
}
