import type { FieldError, KeyRequest, Policy, Quota, Rule } from "@countersign/core";

/** Names each rule under which this key would let its principal decide other people's calls. */
export function keyWarnings({ principal, scopes }: KeyRequest, policy: Policy): FieldError[] {
  if (!principal || !scopes.includes("approvals:decide")) return [];
  const enforced = policy.rules.filter(({ shadow }) => !shadow);
  return [
    ...enforced.filter(letsAnyoneVote).map(({ id }) => `rule "${id}"`),
    ...policy.quotas.filter(letsAnyoneVote).map(({ id }) => `quota "${id}"`),
  ].map((subject) => ({
    path: "scopes",
    message:
      `the ${subject} names no roles, so this key can read and decide its approvals for every ` +
      "principal; give an end user approvals:confirm instead of approvals:decide",
  }));
}

function letsAnyoneVote({ decision, approval }: Rule | Quota): boolean {
  return decision === "require_approval" && !approval?.roles.length && approval?.by !== "requester";
}
