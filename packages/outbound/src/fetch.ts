import type { Exchange, OutboundRequest } from "./exchange.ts";

/** `timeoutMs` is the idle timeout. `write` defaults to true for every method but GET. */
export type FetchOptions = Pick<OutboundRequest, "timeoutMs" | "maxBytes" | "write">;

const NO_BODY = new Set([204, 205, 304]);

/** A `fetch` for text requests. It never follows a redirect, and fails with an `OutboundError`. */
export function fetchOver(
  start: (request: OutboundRequest) => Exchange,
  options: FetchOptions,
): typeof fetch {
  return async (input, init = {}) => {
    // A `Request` copies its body through a stream, so none is made for a body that is already text.
    const { url, method, headers, body } =
      typeof input === "string" && typeof init.body === "string"
        ? { url: input, method: init.method, headers: init.headers, body: init.body }
        : await readRequest(new Request(input, { ...init, signal: null }));
    const exchange = start({
      url,
      method: method ?? "GET",
      headers:
        headers && Symbol.iterator in headers ? Object.fromEntries(headers) : (headers ?? {}),
      body,
      signal: init.signal ?? (input instanceof Request ? input.signal : undefined),
      write: method !== "GET",
      ...options,
    });
    const head = await exchange.head();
    // `Response` refuses a status above 599, which a server can still send.
    const status = Math.min(head.status, 599);
    const stream = NO_BODY.has(status) ? null : streamOf(exchange);
    const response = new Response(stream, { status });
    for (const [name, value] of Object.entries(head.headers)) response.headers.append(name, value);
    return response;
  };
}

async function readRequest(request: Request) {
  const { url, method, headers } = request;
  return { url, method, headers, body: request.body ? await request.text() : undefined };
}

function streamOf(exchange: Exchange): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller) {
        const chunk = await exchange.read();
        if (chunk) controller.enqueue(chunk);
        else controller.close();
      },
      cancel: () => exchange.stopReading(),
    },
    // The exchange already buffers what arrives, so the stream does not read ahead.
    { highWaterMark: 0 },
  );
}
