import { invalidRequest, isJsonObject } from "@countersign/core";
import { lockRequestKey, type Runtime } from "@countersign/runtime";
import type { FastifyReply, FastifyRequest } from "fastify";

/** Runs `first` for a request's first sending, and `repeat` for every later one with its key. */
export type Repeats = (
  request: FastifyRequest,
  reply: FastifyReply,
  answer: { first(): unknown; repeat(resourceId: string): unknown },
) => Promise<unknown>;

export function createRepeats(runtime: Runtime): Repeats {
  return async (request, reply, { first, repeat }) => {
    const header = request.headers["idempotency-key"];
    if (header === undefined) return first();
    // The query is left out: it says only how long to wait for the answer.
    const content = [request.routeOptions.url, request.params, request.body];
    const caller = request.caller ?? null;
    const claim = await lockRequestKey(runtime, { caller, key: keyOf(String(header)), content });
    if ("repeatOf" in claim) {
      reply.header("idempotent-replayed", "true");
      return repeat(claim.repeatOf);
    }

    request.idempotency = claim;
    let resourceId: string | null = null;
    try {
      const result = await first();
      resourceId = isJsonObject(result) && typeof result.id === "string" ? result.id : "";
      return result;
    } finally {
      await claim.release(resourceId);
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
