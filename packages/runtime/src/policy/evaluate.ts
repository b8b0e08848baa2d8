import {
  type DecisionWithTerms,
  type EvaluateRequest,
  invalidField,
  invalidRequest,
  type PolicyResult,
  under,
} from "@countersign/core";
import { withQuotas } from "@countersign/gate";
import { dryRun, toolNamed } from "@countersign/policy";
import { selectExceeded } from "@countersign/store";
import { validate } from "@countersign/tools";
import type { Caller } from "../auth/caller.ts";
import { findAgent } from "../runs/commands/limits.ts";
import type { Runtime } from "../runtime.ts";
import { compileCandidate, UNSAVED_VERSION } from "./candidate.ts";

/** What the gate would decide about a call. Quotas are read, but nothing is reserved. */
export async function evaluatePolicy(
  { catalogs, db }: Runtime,
  { tenantId, configRevision }: Caller,
  { policy, ...call }: EvaluateRequest,
): Promise<DecisionWithTerms> {
  const live = await catalogs.live(tenantId, configRevision);
  const authorise = policy ? compileCandidate(policy, live) : live.authorise;
  const tool = toolNamed(live.tools, call.tool);
  if (!tool) throw invalidField("tool", `there is no tool "${call.tool}"`);
  if (call.agent) findAgent(live, call.agent);

  const agents = [...live.agents.keys()];
  const decided = dryRun(call, { tool, agents, authorise, validate, now: new Date() });
  if ("errors" in decided) throw invalidRequest(under("arguments", decided.errors));
  if ("unbound" in decided) {
    const policy_version = policy ? UNSAVED_VERSION : live.policy.version;
    return { decision: "deny", rules: [], message: decided.unbound, policy_version };
  }
  const { result } = decided;
  if (result.reservations.length === 0) return present(result);
  const [exceeded] = await db.asTenant(tenantId, (tx) =>
    selectExceeded(tx, tenantId, [result.reservations]),
  );
  return present(withQuotas(result, exceeded ?? []));
}

function present({ decision, requirements }: PolicyResult): DecisionWithTerms {
  return requirements.length > 0 ? { ...decision, requirements } : decision;
}
