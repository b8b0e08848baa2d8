import { STATUS_CODES } from "node:http";
import { abbreviate, invalidRequest, Problem, stringifyJson } from "@countersign/core";
import { isUnavailable } from "@countersign/runtime";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";

export const PROBLEM_TYPE = "application/problem+json";

export const problemResource = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable; branch on this"),
    detail: z.string(),
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: "Problem" });

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, errors, retryAfterSeconds } = problemOf(error, request);
  if (retryAfterSeconds !== undefined) reply.header("retry-after", retryAfterSeconds);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  const title = STATUS_CODES[status];
  const body = { type: "about:blank", title, status, code, detail: message, errors };
  reply
    .code(status)
    .type(PROBLEM_TYPE)
    .send(Buffer.from(stringifyJson(body)));
}

export function sendNoRoute(request: FastifyRequest, reply: FastifyReply): void {
  const path = abbreviate(request.url.replace(/\?.*/s, ""), 200);
  const detail = `No route is ${request.method} ${path}. /openapi.json lists them all.`;
  sendProblem(new Problem(404, "not_found", detail), request, reply);
}

function problemOf(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  const refusal = error instanceof Error && refusalOf(error as FastifyError, request);
  if (refusal) return refusal;
  if (isUnavailable(error)) {
    request.log.warn({ reason: String(error).split("\n")[0] }, "the database is unavailable");
    const detail = "The database is unavailable. Try again.";
    return new Problem(503, "unavailable", detail, { retryAfterSeconds: 1 });
  }
  request.log.error({ err: error, route: request.routeOptions.url }, "a request failed");
  return new Problem(500, "internal_error", "The service failed. Its log has the cause.");
}

/** What Fastify itself refuses, before a route runs. */
function refusalOf({ statusCode = 500, message }: FastifyError, request: FastifyRequest) {
  if (statusCode >= 500) return undefined;
  if (statusCode === 413) {
    const detail = `The body must be at most ${request.routeOptions.bodyLimit} bytes.`;
    return new Problem(413, "body_too_large", detail);
  }
  if (statusCode === 415) {
    return new Problem(415, "unsupported_media_type", "Content-Type must be application/json.");
  }
  return invalidRequest([{ path: "", message: abbreviate(message, 300) }]);
}
