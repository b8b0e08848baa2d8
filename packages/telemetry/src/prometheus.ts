import { PrometheusExporter } from "@opentelemetry/exporter-prometheus";
import type { CollectionResult, MetricData } from "@opentelemetry/sdk-metrics";

/** Adds the unit to a name, as a collector does and this exporter does not, so one dashboard fits both. */
class SuffixingExporter extends PrometheusExporter {
  override async collect(): Promise<CollectionResult> {
    const { resourceMetrics, errors } = await super.collect();
    const scopeMetrics = resourceMetrics.scopeMetrics.map(({ scope, metrics }) => ({
      scope,
      metrics: metrics.map(withSuffix),
    }));
    return { resourceMetrics: { ...resourceMetrics, scopeMetrics }, errors };
  }
}

const SUFFIXES: Record<string, string> = { s: "_seconds", By: "_bytes" };

function withSuffix(metric: MetricData): MetricData {
  const { descriptor } = metric;
  const name = descriptor.name + (SUFFIXES[descriptor.unit] ?? "");
  return { ...metric, descriptor: { ...descriptor, name, unit: "" } };
}

export async function servePrometheus(address: { host: string; port: number }) {
  const exporter = new SuffixingExporter({
    ...address,
    preventServerStart: true,
    withoutScopeInfo: true,
  });
  await exporter.startServer().catch((cause) => {
    const place = `${address.host}, OTEL_EXPORTER_PROMETHEUS_PORT ${address.port}`;
    throw new Error(`Cannot serve metrics on ${place}`, { cause });
  });
  return exporter;
}
