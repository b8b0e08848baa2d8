import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export interface ReceivedRequest {
  method: string;
  url: URL;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** The body exactly as it arrived. */
  text: string;
}

export type Route = (request: ReceivedRequest, response: ServerResponse) => Promise<void> | void;

export interface LoopbackServer {
  url: string;
  port: number;
  /** Also ends the connections that are stalled or held. */
  close(): Promise<void>;
}

/** Serves `route` on 127.0.0.1. A route that throws answers 500 and is reported on stderr. */
export async function serveLoopback(route: Route, port = 0): Promise<LoopbackServer> {
  const server = createServer({ noDelay: true }, async (incoming, response) => {
    try {
      await route(await receive(incoming), response);
    } catch (error) {
      if (incoming.complete) console.error(`${incoming.method} ${incoming.url} failed:`, error);
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { error: { message: String(error) } });
    }
  });
  // Closing an idle connection races with its reuse, which a client sees as a broken request.
  server.keepAliveTimeout = 0;
  await once(server.listen({ host: "127.0.0.1", port, backlog: 4096 }), "listening");
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://127.0.0.1:${bound}`,
    port: bound,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  response.statusCode = status;
  response.setHeader("content-type", "application/json");
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(jsonText(body));
}

/** A string is taken to be the text itself, so that exact digits and broken JSON can be sent. */
export function jsonText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function receive(incoming: IncomingMessage): Promise<ReceivedRequest> {
  const chunks: Buffer[] = [];
  await once(
    incoming.on("data", (chunk) => chunks.push(chunk)),
    "end",
  );
  return {
    method: incoming.method ?? "GET",
    url: new URL(`http://127.0.0.1:${incoming.socket.localPort}${incoming.url}`),
    headers: incoming.headers as Record<string, string>,
    text: Buffer.concat(chunks).toString(),
  };
}
