import { misdirectsSecret, type ToolOutcome, toolTimeoutMs } from "@countersign/core";
import type { EffectContext, SendEffect } from "@countersign/engine";
import { executeTool } from "@countersign/tools";
import { readPrincipalSecret } from "../config/principal-secrets.ts";
import { retryWhileUnavailable } from "../failure.ts";
import type { Runtime } from "../runtime.ts";
import type { LiveContext } from "./step-context.ts";

/** The engine's tool port. */
export async function sendCall(
  runtime: Runtime,
  { call, tool }: SendEffect,
  { run, step: { live }, signal }: EffectContext<LiveContext>,
  onLate: (outcome: ToolOutcome) => void,
): Promise<ToolOutcome> {
  const { tenantId, principal } = run;
  const { effect } = call.request;
  if (misdirectsSecret(live, tool)) {
    const message =
      "The tool has changed since this run began, and its secrets no longer go to the host that this run knows. Nothing was sent.";
    return { type: "error", code: "credential_missing", message, notApplied: true };
  }
  return executeTool({
    outbound: runtime.outbound,
    // A compensation is a write, whatever its tool says.
    tool: tool.effect === effect ? tool : { ...tool, effect },
    args: call.request.arguments ?? {},
    secret: live.secret,
    principalSecret: (name) =>
      retryWhileUnavailable(
        () => readPrincipalSecret(runtime, tenantId, principal.id, name),
        (waitedMs) => signal.aborted || waitedMs > (toolTimeoutMs(tool) ?? 0),
      ),
    redact: live.redact,
    tenantId,
    principalId: principal.id,
    runId: run.id,
    callId: call.id,
    idempotencyKey: call.attempts.operationId ?? null,
    traceparent: runtime.telemetry.traceparentOf(run, call),
    signal,
    onLate,
  });
}
