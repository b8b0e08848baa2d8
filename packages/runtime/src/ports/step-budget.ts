import type { Decision } from "@countersign/core";
import type { StepContext } from "@countersign/gate";

/** Each expression and schema has a budget of its own, but one step of a run may use thousands. */
const STEP_BUDGET_MS = 1500;
/** One call counts for at most this long, so that a pause of the process is not charged to the tenant. */
const MOST_PER_CALL_MS = 300;

const OVERRUN = "the expressions and schemas of this step together took too long";

type TenantCode = Pick<StepContext, "validate" | "evaluate" | "authorise">;

/** Bounds what a tenant's code may cost in one step. Past that, everything fails, and so denies. */
export function withStepBudget(code: TenantCode, policyVersion: number): TenantCode {
  let spentMs = 0;
  function metered<Args extends unknown[], Result>(
    run: (...args: Args) => Result,
    overrun: Result,
  ) {
    return (...args: Args): Result => {
      if (spentMs > STEP_BUDGET_MS) return overrun;
      const startedAt = performance.now();
      const result = run(...args);
      spentMs += Math.min(MOST_PER_CALL_MS, performance.now() - startedAt);
      return result;
    };
  }
  const message = `Not evaluated: ${OVERRUN}.`;
  const decision: Decision = {
    decision: "deny",
    rules: [],
    message,
    policy_version: policyVersion,
  };
  const denial = { decision, failed: true, requirements: [], reservations: [] };
  return {
    validate: metered(code.validate, { ok: false, errors: [{ path: "", message: OVERRUN }] }),
    evaluate: metered(code.evaluate, { ok: false, error: OVERRUN }),
    authorise: metered(code.authorise, denial),
  };
}
