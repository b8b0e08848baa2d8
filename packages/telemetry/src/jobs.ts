import { ProxyTracer, SpanKind, trace } from "@opentelemetry/api";
import type { Resource } from "@opentelemetry/resources";
import { BasicTracerProvider, type SpanProcessor } from "@opentelemetry/sdk-trace-base";
import { BullMQOtel } from "bullmq-otel";

/** A span for each job that a worker handles. BullMQ's other spans are left out: an idle worker makes several a second. */
export function traceJobs(resource: Resource, processor: SpanProcessor): BullMQOtel {
  const onlyJobs: SpanProcessor = {
    onStart() {},
    onEnd: (span) => span.kind === SpanKind.CONSUMER && processor.onEnd(span),
    async forceFlush() {},
    async shutdown() {},
  };
  // bullmq-otel takes its tracer from the global provider when it is constructed. An operator's own provider stays.
  if (!(trace.getTracer("countersign") instanceof ProxyTracer)) return new BullMQOtel();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ resource, spanProcessors: [onlyJobs] }));
  const jobs = new BullMQOtel();
  trace.disable();
  return jobs;
}
