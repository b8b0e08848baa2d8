/** Asking policy about a call, and recording its answer. */
import type { Decision, PolicyResult, Tool } from "@countersign/core";
import { type Call, withChecks } from "./call.ts";
import type { CallChangeBuilder } from "./change.ts";
import type { GateContext } from "./context.ts";
import { policyInput, runVariables, toolVariables } from "./policy-input.ts";
import { policyResultFor } from "./policy-result.ts";

export function askPolicy(ctx: GateContext, { request }: Call, tool: Tool): PolicyResult {
  const about = runVariables(ctx.run, ctx.env.now);
  const input = policyInput(
    about,
    toolVariables(request.tool, tool),
    request,
    ctx.conversation.pastCalls,
  );
  return policyResultFor(ctx.env.authorise, tool, input);
}

/** `byRules` is what the verdict would have been without quotas. */
export function recordDecision(
  change: CallChangeBuilder,
  call: Call,
  decision: Decision,
  byRules = decision.decision,
): Call {
  // The message of a rule that fails to evaluate may quote an argument, so it has to be erasable.
  const { message, ...verdict } = decision;
  const data = { tool_call_id: call.id, ...verdict };
  const seq = change.emit("tool_call.decided", data, message === null ? undefined : { message });
  const decided = { at: change.now, seq, tainted: change.ctx.run.tainted, byRules };
  return withChecks(call, { decision, decided });
}
