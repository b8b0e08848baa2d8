/** Comparing approval terms by what they mean, not by how they are written. */
import { type ApprovalTerms, approvalTerms, durationMs } from "@countersign/core";

export const TERM_NAMES = approvalTerms.keyof().options;

function canonical(terms: ApprovalTerms): Record<keyof ApprovalTerms, string | number> {
  const { roles, expires_in } = terms;
  return {
    ...terms,
    roles: JSON.stringify([...new Set(roles)].sort()),
    expires_in: expires_in === "never" ? expires_in : durationMs(expires_in),
  };
}

export function differingTerms(a: ApprovalTerms, b: ApprovalTerms): (keyof ApprovalTerms)[] {
  const [left, right] = [canonical(a), canonical(b)];
  return TERM_NAMES.filter((name) => left[name] !== right[name]);
}

/** Whether two lists of requirements match one to one, whatever their order and their rules' ids. */
export function sameRequirements(a: ApprovalTerms[], b: ApprovalTerms[]): boolean {
  const keyOf = (requirements: ApprovalTerms[]) =>
    requirements
      .map(canonical)
      .map((terms) => TERM_NAMES.map((name) => terms[name]).join(" "))
      .sort()
      .join("\n");
  return keyOf(a) === keyOf(b);
}
