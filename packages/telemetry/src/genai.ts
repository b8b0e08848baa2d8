/** Values that the GenAI conventions want on spans and metrics alike. */
import type { Run } from "@countersign/agent";
import type { ModelCall } from "./telemetry.ts";

/** Whose API is spoken; `server.address` tells who answers it. */
export function providerOf({ model }: ModelCall): string {
  return model.api === "anthropic_messages" ? "anthropic" : "openai";
}

export function modelErrorOf({ outcome, aborted }: ModelCall): string | undefined {
  if (outcome.type === "reply") return undefined;
  return aborted ? "cancelled" : outcome.failure.cause;
}

export function runErrorOf({ status, stop }: Run): string | undefined {
  return status === "failed" ? stop?.code : undefined;
}
