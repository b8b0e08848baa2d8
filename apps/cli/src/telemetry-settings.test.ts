import { expect, it } from "vitest";
import { readSettings } from "./settings.ts";

const read = (env: NodeJS.ProcessEnv) => readSettings(env).telemetry;
const OTEL_EXPORTER_OTLP_ENDPOINT = "http://127.0.0.1:4318";

it.each([
  {},
  { OTEL_SERVICE_NAME: "agents", OTEL_TRACES_EXPORTER: "otlp", OTEL_EXPORTER_OTLP_ENDPOINT: "" },
  { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_PROMETHEUS_PORT: "9000", OTEL_SDK_DISABLED: "TRUE" },
  { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_TRACES_EXPORTER: "none", OTEL_METRICS_EXPORTER: "none" },
])("exports nothing with %j", (env) => {
  expect(read(env)).toBeUndefined();
});

it("sends both signals to one endpoint, without content", () => {
  expect(
    read({ OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_METRICS_PROTOCOL: "grpc" }),
  ).toEqual({
    serviceVersion: expect.any(String),
    traces: { protocol: "http/protobuf", content: false },
    metrics: { protocol: "grpc", intervalMs: 60_000, timeoutMs: 30_000 },
  });
});

it("serves Prometheus on the service's own host, in place of pushing if told so", () => {
  expect(read({ OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_METRICS_EXPORTER: "prometheus" })).toMatchObject({
    metrics: undefined,
    prometheus: { host: "127.0.0.1", port: 9464 },
  });
});

it.each([
  ["OTEL_EXPORTER_OTLP_ENDPOINT", "collector:4318", "must be a URL that starts with http://"],
  ["OTEL_EXPORTER_OTLP_PROTOCOL", "http", "must be one of http/protobuf, http/json, grpc"],
  ["OTEL_METRICS_EXPORTER", "otlp,console", "must be one of otlp, prometheus, none"],
  ["OTEL_EXPORTER_PROMETHEUS_PORT", "0", "must be a whole number from 1 to 65535"],
])("refuses %s=%s", (name, value, message) => {
  expect(() => read({ [name]: value })).toThrow(`${name} ${message}`);
});
