/** The standard OTEL_* variables that decide what is exported. The SDK reads the others by itself. */
import type { TelemetrySettings } from "@countersign/telemetry";
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { listOf, urlOf, wholeNumber } from "./variables.ts";

const PROMETHEUS_PORT = 9464;

function oneOf<const Value extends string>(...values: [Value, ...Value[]]) {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(", ")}`));
}

const endpoint = urlOf("http", "https").optional();
const protocol = oneOf("http/protobuf", "http/json", "grpc");
const flag = oneOf("true", "false").default("false");
const milliseconds = wholeNumber(1, 3_600_000);

export const telemetryVariables = z.object({
  OTEL_SDK_DISABLED: flag,
  OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: endpoint,
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: endpoint,
  OTEL_EXPORTER_OTLP_PROTOCOL: protocol.default("http/protobuf"),
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol.optional(),
  OTEL_EXPORTER_OTLP_METRICS_PROTOCOL: protocol.optional(),
  OTEL_TRACES_EXPORTER: oneOf("otlp", "none").default("otlp"),
  OTEL_METRICS_EXPORTER: listOf(oneOf("otlp", "prometheus", "none")),
  OTEL_METRIC_EXPORT_INTERVAL: milliseconds.default(60_000),
  OTEL_METRIC_EXPORT_TIMEOUT: milliseconds.default(30_000),
  OTEL_EXPORTER_PROMETHEUS_HOST: z.string().optional(),
  OTEL_EXPORTER_PROMETHEUS_PORT: wholeNumber(1, 65_535).optional(),
  OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: flag,
});

/** Undefined if nothing is to be exported. */
export function telemetrySettings(
  env: z.infer<typeof telemetryVariables>,
  host: string,
): TelemetrySettings | undefined {
  if (env.OTEL_SDK_DISABLED === "true") return undefined;
  const { OTEL_EXPORTER_OTLP_ENDPOINT: shared, OTEL_METRICS_EXPORTER: exporters } = env;
  const sendsTraces =
    (env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ?? shared) && env.OTEL_TRACES_EXPORTER === "otlp";
  const sendsMetrics =
    (env.OTEL_EXPORTER_OTLP_METRICS_ENDPOINT ?? shared) &&
    (exporters.length === 0 || exporters.includes("otlp"));
  const port =
    env.OTEL_EXPORTER_PROMETHEUS_PORT ?? (exporters.includes("prometheus") && PROMETHEUS_PORT);
  if (!sendsTraces && !sendsMetrics && !port) return undefined;

  const traces = {
    protocol: env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? env.OTEL_EXPORTER_OTLP_PROTOCOL,
    content: env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT === "true",
  };
  const metrics = {
    protocol: env.OTEL_EXPORTER_OTLP_METRICS_PROTOCOL ?? env.OTEL_EXPORTER_OTLP_PROTOCOL,
    intervalMs: env.OTEL_METRIC_EXPORT_INTERVAL,
    timeoutMs: env.OTEL_METRIC_EXPORT_TIMEOUT,
  };
  return {
    serviceVersion: manifest.version,
    traces: sendsTraces ? traces : undefined,
    metrics: sendsMetrics ? metrics : undefined,
    prometheus: port ? { host: env.OTEL_EXPORTER_PROMETHEUS_HOST ?? host, port } : undefined,
  };
}
