/** The second half of the gate: authorise, then execute. Every call passes here before it is sent. */
import type { Tool } from "../config/tool.ts";
import type { Decision, Ruling } from "../ports/policy.ts";
import type { Admission } from "../run/change.ts";
import type { Draft } from "../run/draft.ts";
import { isApproved, openApproval } from "./approval.ts";
import { type Call, type ErrorCode, failure } from "./call.ts";
import { factsOf, runFacts, toolFacts } from "./facts.ts";
import { finishCall } from "./finish.ts";
import { findTool } from "./offer.ts";
import { findTwin, followHolder, followTwin } from "./operation.ts";
import { rulingOn, withQuotas } from "./ruling.ts";
import { send } from "./send.ts";

/**
 * Takes a pending call as far as it can go. A `held` call must wait its turn: it is neither denied
 * nor sent yet, but its approval is opened, so that people can answer a reply's calls in any order.
 */
export function passGate(draft: Draft, call: Call, held: boolean, admission?: Admission): void {
  const tool = findTool(draft, call.tool);
  if (!tool) {
    finishCall(draft, call, "invalid", failure("unknown_tool", "This tool has been removed."));
    return;
  }
  const ruling = authorise(draft, call, tool);
  if (held) screen(draft, call, ruling, admission);
  else admit(draft, call, tool, ruling, admission);
}

/** Asks the live policy. */
export function authorise(draft: Draft, call: Call, tool: Tool): Ruling {
  const facts = factsOf(runFacts(draft), toolFacts(call.tool, tool), call, draft.calls);
  return rulingOn(draft.ctx.authorise, tool, facts);
}

/** `byRules` is what the decision would have been without quotas. */
export function decide(
  draft: Draft,
  call: Call,
  decision: Decision,
  byRules = decision.decision,
): Call {
  // A rule that fails to evaluate may quote an argument, so such a message has to be erasable.
  const { message, ...facts } = decision;
  const data = { tool_call_id: call.id, ...facts };
  const seq = draft.emit("tool_call.decided", data, message === null ? undefined : { message });
  const decided = { at: draft.ctx.now, seq, tainted: draft.run.tainted, byRules };
  return { ...call, decision, decided };
}

function screen(draft: Draft, call: Call, ruling: Ruling, admission: Admission | undefined): void {
  const asks = ruling.decision.decision === "require_approval" && !findTwin(draft, call);
  if (asks && call.claim && !admission) {
    requestAdmission(draft, call, { ...ruling, draws: [] });
  } else if (asks && !admission?.holder) {
    const decided = decide(draft, { ...call, screened: true }, ruling.decision);
    openApproval(draft, decided, ruling.requirements);
  } else {
    draft.putCall({ ...call, screened: true });
  }
}

function admit(
  draft: Draft,
  call: Call,
  tool: Tool,
  ruling: Ruling,
  admission: Admission | undefined,
): void {
  const { decision } = ruling;
  if (decision.decision === "deny") {
    deny(draft, decide(draft, call, decision), ruling.failed ? "policy_error" : "denied");
    return;
  }
  const twin = findTwin(draft, call);
  if (twin) {
    followTwin(draft, call, twin, (replayed) => decide(draft, replayed, decision));
    return;
  }
  const draws = call.reserved ? [] : ruling.draws;
  const isCurrent =
    admission?.policyVersion === decision.policy_version &&
    admission.key === (call.claim?.key ?? null) &&
    admission.draws.length === draws.length;
  if ((call.claim || draws.length > 0) && !isCurrent) {
    requestAdmission(draft, call, { ...ruling, draws });
  } else if (admission?.holder) {
    followHolder(draft, call, admission.holder, (replayed) => decide(draft, replayed, decision));
  } else {
    applyQuotas(draft, call, tool, ruling, isCurrent ? admission : undefined);
  }
}

function applyQuotas(
  draft: Draft,
  call: Call,
  tool: Tool,
  ruling: Ruling,
  admission: Admission | undefined,
): void {
  const draws = admission?.draws ?? [];
  const { decision, requirements } = withQuotas({ ...ruling, draws }, admission?.crossed ?? []);
  const decided = decide(draft, call, decision, ruling.decision.decision);
  if (decision.decision === "deny") {
    deny(draft, decided, "quota_exceeded");
    return;
  }
  if (!isApproved(draft, call, requirements)) {
    openApproval(draft, decided, requirements);
    return;
  }
  if (draws.length > 0) draft.share({ type: "reserve", callId: call.id, draws });
  send(draft, draws.length > 0 ? { ...decided, reserved: true } : decided, tool);
}

function requestAdmission(draft: Draft, call: Call, { draws, decision }: Ruling): void {
  const { key = null, undoKey } = call.claim ?? {};
  const request = { callId: call.id, key, undoKey, draws, policyVersion: decision.policy_version };
  draft.effects.push({ type: "admit", request });
}

function deny(draft: Draft, decided: Call, code: ErrorCode): void {
  const message = decided.decision?.message ?? "Policy does not allow this call.";
  finishCall(draft, decided, "denied", failure(code, message));
}
