import type { Exchange, OutboundRequest } from "./exchange.ts";

/** Libraries that use `fetch` bring their own signal; this only stops a forgotten socket. */
const IDLE_TIMEOUT_MS = 3_600_000;
const NO_BODY = new Set([204, 205, 304]);

/** A `fetch` for text requests. It never follows a redirect, and fails with an `OutboundError`. */
export function fetchOver(start: (request: OutboundRequest) => Exchange): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, { ...init, signal: null });
    const exchange = start({
      url: request.url,
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: request.body ? await request.text() : undefined,
      signal: init?.signal ?? (input instanceof Request ? input.signal : undefined),
      timeoutMs: IDLE_TIMEOUT_MS,
      write: request.method !== "GET",
    });
    const { status, headers } = await exchange.head();
    // `Response` refuses a status above 599, which a server can still send.
    const head = { status: Math.min(status, 599), headers };
    return new Response(NO_BODY.has(status) ? null : streamOf(exchange), head);
  };
}

function streamOf(exchange: Exchange): ReadableStream<Uint8Array> {
  const chunks = exchange.body();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: () => exchange.cancel(),
  });
}
