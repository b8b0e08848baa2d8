import { invalidRequest, isJsonObject } from "@countersign/core";
import { lockRequestKey, type Runtime } from "@countersign/runtime";
import type { FastifyReply, FastifyRequest } from "fastify";

/** Runs `first` the first time that an `Idempotency-Key` is used, and `repeat` every later time. */
export type Idempotent = (
  request: FastifyRequest,
  reply: FastifyReply,
  answer: { first(): unknown; repeat(resourceId: string): unknown },
) => Promise<unknown>;

export function createIdempotent(runtime: Runtime): Idempotent {
  return async (request, reply, { first, repeat }) => {
    const header = request.headers["idempotency-key"];
    if (header === undefined) return first();
    // The query is left out: it says only how long to wait for the answer.
    const content = [request.routeOptions.url, request.params, request.body];
    const caller = request.caller ?? null;
    const requestLock = await lockRequestKey(runtime, {
      caller,
      key: keyOf(String(header)),
      content,
    });
    if ("repeatOf" in requestLock) {
      reply.header("idempotent-replayed", "true");
      return repeat(requestLock.repeatOf);
    }

    request.idempotency = requestLock;
    let resourceId: string | null = null;
    try {
      const result = await first();
      resourceId = isJsonObject(result) && typeof result.id === "string" ? result.id : "";
      return result;
    } finally {
      await requestLock.release(resourceId);
    }
  };
}

/** A Structured Field string, or the same text bare. */
function keyOf(header: string): string {
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, "$1") ?? header;
  if (/^[\x20-\x7e]{1,255}$/.test(key)) return key;
  const message = "must be 1 to 255 printable ASCII characters";
  throw invalidRequest([{ path: "Idempotency-Key", message }]);
}
