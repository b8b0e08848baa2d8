import type { Ports } from "@countersign/engine";
import { logFailure } from "../failure.ts";
import type { TimeSlices } from "../jobs/time-slices.ts";
import { publishCommit } from "../runs/publish.ts";
import type { Runtime } from "../runtime.ts";
import { callModel } from "./model.ts";
import type { LiveContext } from "./step-context.ts";
import { createRunStore } from "./store.ts";
import { sendCall } from "./tool.ts";

/** Connects the engine to the real database, queue, models and tools. */
export function createPorts(runtime: Runtime, timeSlices: TimeSlices): Ports<LiveContext> {
  return {
    store: createRunStore(runtime),
    queue: {
      publish: (saved) => publishCommit(runtime, saved),
      shouldPreempt: (tenantId, leasedForMs) => timeSlices.shouldPreempt(tenantId, leasedForMs),
    },
    callModel: (effect, context) => callModel(runtime, effect, context),
    sendCall: (effect, context, onLate) => sendCall(runtime, effect, context, onLate),
    logError: (message, error, { tenantId, runId }) =>
      logFailure(runtime.log, message, error, { tenant_id: tenantId, run_id: runId }),
  };
}
