/** Wires the OpenTelemetry SDK. BullMQ is the only library that it instruments. */
import { DiagLogLevel, diag } from "@opentelemetry/api";
import {
  defaultResource,
  detectResources,
  envDetector,
  type Resource,
  resourceFromAttributes,
  serviceInstanceIdDetector,
} from "@opentelemetry/resources";
import {
  type IMetricReader,
  MeterProvider,
  PeriodicExportingMetricReader,
} from "@opentelemetry/sdk-metrics";
import type { Logger } from "pino";
import { orElse } from "./deadline.ts";
import { factsIn } from "./facts.ts";
import { observeBacklog } from "./gauges.ts";
import { attemptSpanId, formatTraceparent, untracedParent } from "./ids.ts";
import { Metrics } from "./metrics.ts";
import { metricExporter, traceExporter } from "./otlp.ts";
import { observeProcess } from "./process.ts";
import { servePrometheus } from "./prometheus.ts";
import { chatSpan, spanOf } from "./spans.ts";
import type { Sources, Telemetry, TelemetrySettings } from "./telemetry.ts";
import { createTracer } from "./tracer.ts";

/** A collector that is down may delay a shutdown by this much. */
const FLUSH_MS = 5000;
const WARN_EVERY_MS = 60_000;

export async function startSdk(settings: TelemetrySettings, sources: Sources): Promise<Telemetry> {
  const warn = reportErrors(sources.log);
  const resource = resourceOf(settings);
  const { traces } = settings;
  const readers = await readersOf(settings);
  const tracer = traces && createTracer(resource, await traceExporter(traces.protocol));
  const meters = readers.length > 0 ? new MeterProvider({ resource, readers }) : undefined;
  const meter = meters?.getMeter("countersign");
  const metrics = meter && new Metrics(meter);
  if (meter) observeBacklog(meter, sources);
  const stopObserving = meter && observeProcess(meter, sources);
  const wantsContent = traces?.content ?? false;

  function guarded<Args extends unknown[]>(record: (...args: Args) => void) {
    return (...args: Args) => {
      try {
        record(...args);
      } catch (error) {
        warn(error);
      }
    };
  }

  return {
    wantsContent,
    jobs: tracer?.jobs,
    traceparentOf: (run, call) =>
      tracer
        ? formatTraceparent(run, attemptSpanId(call, call.attempts.count), tracer.isSampled(run))
        : untracedParent(run),
    committed: guarded((change, redact) => {
      const { run } = change.state;
      const facts = factsIn(change);
      metrics?.committed(change, facts);
      if (facts.length === 0 || !tracer?.isSampled(run)) return;
      for (const fact of facts) {
        const span = spanOf(run, fact, wantsContent ? redact : undefined);
        if (span) tracer.emit(run, span);
      }
    }),
    modelCalled: guarded((call) => {
      metrics?.modelCalled(call);
      if (!tracer?.isSampled(call.run)) return;
      tracer.emit(call.run, chatSpan(call, Date.now(), wantsContent));
    }),
    served: guarded((request) => metrics?.served(request)),
    paced: guarded((kind, waitedMs) => metrics?.paced(kind, waitedMs)),
    sealFailed: guarded(() => metrics?.sealFailed()),
    async close() {
      stopObserving?.();
      const flushes = [tracer?.close().catch(warn), meters?.shutdown().catch(warn)];
      const flushed = await orElse(Promise.all(flushes), FLUSH_MS, null);
      if (!flushed) sources.log.warn("stopped before all telemetry was exported");
    },
  };
}

/** OTEL_SERVICE_NAME and OTEL_RESOURCE_ATTRIBUTES win. The instance id keeps processes' series apart. */
function resourceOf({ serviceVersion }: TelemetrySettings): Resource {
  const own = { "service.name": "countersign", "service.version": serviceVersion };
  return defaultResource()
    .merge(resourceFromAttributes(own))
    .merge(detectResources({ detectors: [serviceInstanceIdDetector, envDetector] }));
}

async function readersOf({ metrics, prometheus }: TelemetrySettings): Promise<IMetricReader[]> {
  const readers: IMetricReader[] = prometheus ? [await servePrometheus(prometheus)] : [];
  if (!metrics) return readers;
  const pushing = new PeriodicExportingMetricReader({
    exporter: await metricExporter(metrics.protocol),
    exportIntervalMillis: metrics.intervalMs,
    exportTimeoutMillis: Math.min(metrics.timeoutMs, metrics.intervalMs),
  });
  return [...readers, pushing];
}

/** The SDK reports a failed export, a dropped span or a bad variable only to its diagnostic logger. */
function reportErrors(log: Logger): (error: unknown) => void {
  let warnedAt = -Infinity;
  function warn(error: unknown): void {
    if (performance.now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = performance.now();
    log.warn({ reason: String(error).slice(0, 500) }, "telemetry is failing");
  }
  const ignore = () => {};
  diag.setLogger(
    { error: warn, warn, info: ignore, debug: ignore, verbose: ignore },
    { logLevel: DiagLogLevel.WARN, suppressOverrideMessage: true },
  );
  return warn;
}
