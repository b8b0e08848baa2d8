import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** A number is a status with an error for its body. Bytes are sent as they are; an object as JSON. */
type Answer = number | Buffer | object;
export type Handler = (body: Buffer, request: IncomingMessage) => Answer | Promise<Answer>;
export type Endpoints = Awaited<ReturnType<typeof startEndpoints>>;

const REFUSAL = JSON.stringify({ error: { message: "Try again later." } });

/** One loopback server for a row's scripted models, tools and webhook receivers. */
export async function startEndpoints() {
  const handlers: Handler[] = [];
  const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    const handler = handlers[Number(request.url?.split(/[/?]/)[1])];
    if (!body || !handler) return void response.destroy();
    const answer = await handler(body, request);
    response.setHeader("content-type", "application/json");
    if (typeof answer === "number") response.writeHead(answer).end(REFUSAL);
    else response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 8192 }), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    /** Returns the URL at which the handler answers. */
    serve: (handler: Handler) => `http://127.0.0.1:${port}/${handlers.push(handler) - 1}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
