import {
  type Effect,
  type Input,
  misdirectsSecret,
  type ToolOutcome,
  toolTimeoutMs,
} from "@countersign/core";
import { executeTool } from "@countersign/tools";
import { readPrincipalSecret } from "../config/principal-secrets.ts";
import { outlastOutage } from "../runs/outage.ts";
import type { Surroundings } from "./ask.ts";

/** `onLate` hears a write's reply that comes after the attempt was given up. */
export async function send(
  { runtime, run, live, signal }: Surroundings,
  { call, tool }: Extract<Effect, { type: "send" }>,
  onLate: (input: Input) => void,
): Promise<Input> {
  const { tenantId, principal } = run;
  const inputOf = (outcome: ToolOutcome): Input => ({
    type: "attempt",
    callId: call.id,
    attempt: call.attempts,
    outcome,
  });
  if (misdirectsSecret(live, tool)) {
    const message =
      "The tool has changed since this run began, and its secrets no longer go to the host that this run knows. Nothing was sent.";
    return inputOf({ type: "error", code: "credential_missing", message, sure: true });
  }
  const outcome = await executeTool({
    outbound: runtime.outbound,
    // A compensation is a write, whatever its tool says.
    tool: tool.effect === call.effect ? tool : { ...tool, effect: call.effect },
    args: call.arguments ?? {},
    secret: live.secret,
    principalSecret: (name) =>
      outlastOutage(
        () => readPrincipalSecret(runtime, tenantId, principal.id, name),
        (waitedMs) => signal.aborted || waitedMs > (toolTimeoutMs(tool) ?? 0),
      ),
    redact: live.redact,
    tenantId,
    principalId: principal.id,
    runId: run.id,
    callId: call.id,
    idempotencyKey: call.operationId ?? null,
    traceparent: runtime.telemetry.traceparentOf(run, call),
    signal,
    onLate: (late) => onLate(inputOf(late)),
  });
  return inputOf(outcome);
}
