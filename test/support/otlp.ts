import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

type KeyValues = { key: string; value: AnyValue }[];
interface AnyValue {
  arrayValue?: { values: AnyValue[] };
}

interface WireSpan {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  status: { code: number };
  attributes: KeyValues;
}

interface WirePoint {
  attributes: KeyValues;
  asDouble?: number;
  count?: number;
}

type WireMetric = { name: string } & Partial<
  Record<"sum" | "gauge" | "histogram", { dataPoints: WirePoint[] }>
>;

interface Export {
  resourceSpans?: { resource: { attributes: KeyValues }; scopeSpans: { spans: WireSpan[] }[] }[];
  resourceMetrics?: { scopeMetrics: { metrics: WireMetric[] }[] }[];
}

function plain(value: AnyValue): unknown {
  return value.arrayValue?.values.map(plain) ?? Object.values(value)[0];
}

function byKey(attributes: KeyValues): Record<string, unknown> {
  return Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)]));
}

function spansOf({ resourceSpans = [] }: Export) {
  const ms = (nanoseconds: string) => Number(BigInt(nanoseconds) / 1_000_000n);
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map((span) => ({
        ...span,
        start: ms(span.startTimeUnixNano),
        end: ms(span.endTimeUnixNano),
        attributes: byKey(span.attributes),
        resource: byKey(resource.attributes),
      })),
  );
}

/** A histogram's value is its count. */
function pointsOf({ resourceMetrics = [] }: Export) {
  return resourceMetrics
    .flatMap(({ scopeMetrics }) => scopeMetrics.flatMap(({ metrics }) => metrics))
    .flatMap(({ name, sum, gauge, histogram }) =>
      ((sum ?? gauge ?? histogram)?.dataPoints ?? []).map((point) => ({
        name,
        labels: byKey(point.attributes),
        value: point.asDouble ?? point.count,
      })),
    );
}

/** Receives OTLP over HTTP as JSON, on loopback. */
export async function startOtlpReceiver() {
  const received = {
    spans: [] as ReturnType<typeof spansOf>,
    /** Of the latest export of metrics. */
    points: [] as ReturnType<typeof pointsOf>,
  };
  const server = createServer(async (request, response) => {
    // A sender that is killed leaves half a request.
    const body = (await json(request).catch(() => ({}))) as Export;
    if (request.url === "/v1/traces") received.spans.push(...spansOf(body));
    if (request.url === "/v1/metrics") received.points = pointsOf(body);
    response.writeHead(200, { "content-type": "application/json" }).end("{}");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    close() {
      server.close().closeAllConnections();
    },
  };
}
