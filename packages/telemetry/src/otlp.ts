/** Only the exporter of the protocol in use is loaded. Each reads the OTEL_EXPORTER_OTLP_* variables. */
import type { OtlpProtocol } from "./telemetry.ts";

const TRACES = {
  "http/protobuf": () => import("@opentelemetry/exporter-trace-otlp-proto"),
  "http/json": () => import("@opentelemetry/exporter-trace-otlp-http"),
  grpc: () => import("@opentelemetry/exporter-trace-otlp-grpc"),
};

const METRICS = {
  "http/protobuf": () => import("@opentelemetry/exporter-metrics-otlp-proto"),
  "http/json": () => import("@opentelemetry/exporter-metrics-otlp-http"),
  grpc: () => import("@opentelemetry/exporter-metrics-otlp-grpc"),
};

export async function traceExporter(protocol: OtlpProtocol) {
  return new (await TRACES[protocol]()).OTLPTraceExporter();
}

export async function metricExporter(protocol: OtlpProtocol) {
  return new (await METRICS[protocol]()).OTLPMetricExporter();
}
