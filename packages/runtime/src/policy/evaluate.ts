import {
  type DecisionWithTerms,
  type EvaluateRequest,
  invalidRequest,
  type Ruling,
  under,
  withQuotas,
} from "@countersign/core";
import { suppose, toolNamed } from "@countersign/policy";
import { selectCrossed } from "@countersign/store";
import { validate } from "@countersign/tools";
import { findAgent } from "../commands/admission.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "../tenants/caller.ts";
import { compileCandidate, UNSAVED_VERSION } from "./candidate.ts";

/** What the gate would decide about a call. Quotas are read as they stand, and not drawn on. */
export async function evaluatePolicy(
  { catalogs, db }: Runtime,
  { tenantId, configRevision }: Caller,
  { policy, ...call }: EvaluateRequest,
): Promise<DecisionWithTerms> {
  const live = await catalogs.live(tenantId, configRevision);
  const authorise = policy ? compileCandidate(policy, live) : live.authorise;
  const tool = toolNamed(live.tools, call.tool);
  if (!tool) throw invalidRequest([{ path: "tool", message: `there is no tool "${call.tool}"` }]);
  if (call.agent) findAgent(live, call.agent);

  const agents = [...live.agents.keys()];
  const supposed = suppose(call, { tool, agents, authorise, validate, now: new Date() });
  if ("errors" in supposed) throw invalidRequest(under("arguments", supposed.errors));
  if ("unbound" in supposed) {
    const policy_version = policy ? UNSAVED_VERSION : live.policy.version;
    return { decision: "deny", rules: [], message: supposed.unbound, policy_version };
  }
  const { ruling } = supposed;
  if (ruling.draws.length === 0) return present(ruling);
  const [crossed] = await db.asTenant(tenantId, (tx) =>
    selectCrossed(tx, tenantId, [ruling.draws]),
  );
  return present(withQuotas(ruling, crossed ?? []));
}

function present({ decision, requirements }: Ruling): DecisionWithTerms {
  return requirements.length > 0 ? { ...decision, requirements } : decision;
}
