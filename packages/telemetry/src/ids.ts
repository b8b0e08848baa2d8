/**
 * A run outlives processes, so none of them can hold its spans open. Ids are derived from what is
 * stored instead: any process can name a span before another one emits it.
 */
import { sha256 } from "@countersign/core";
import type { Call, RunIdentity } from "@countersign/gate";

interface Caller {
  spanId: string;
  sampled: boolean;
}

/** The caller's trace, else one named by the hex digits of the root run's id. */
export function traceIdOf({ id, parent, traceparent }: RunIdentity): string {
  if (traceparent) return traceparent.slice(3, 35);
  return (parent?.rootId ?? id).slice("run_".length).padStart(32, "0");
}

export function callerOf({ traceparent }: RunIdentity): Caller | null {
  if (!traceparent) return null;
  const flags = Number.parseInt(traceparent.slice(53), 16);
  return { spanId: traceparent.slice(36, 52), sampled: (flags & 1) === 1 };
}

/** An id ends in eight random bytes. */
export function runSpanId(run: RunIdentity): string {
  return run.id.slice(-16);
}

export function parentSpanId(run: RunIdentity): string | undefined {
  return run.parent ? derive(`start/${run.id}`) : callerOf(run)?.spanId;
}

export function attemptSpanId({ id, attempts: { child } }: Call, attempt: number): string {
  return derive(child ? `start/${child.runId}` : `${id}/${attempt}`);
}

function derive(name: string): string {
  return sha256(name).slice(0, 16);
}

export function formatTraceparent(run: RunIdentity, spanId: string, sampled: boolean): string {
  return `00-${traceIdOf(run)}-${spanId}-${sampled ? "01" : "00"}`;
}

/** Without spans of its own, the service leaves the caller as the tool's parent. */
export function untracedParent(run: RunIdentity): string {
  return run.traceparent ?? formatTraceparent(run, runSpanId(run), true);
}

export function logFieldsOf(run: RunIdentity) {
  return {
    trace_id: traceIdOf(run),
    span_id: runSpanId(run),
    tenant_id: run.tenantId,
    run_id: run.id,
  };
}
