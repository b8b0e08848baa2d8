import { invalidRequest, type Json, Problem, tryParseJson } from "@countersign/core";
import type { FastifyInstance, FastifyRequest } from "fastify";

const MIB = 1024 * 1024;
export const BODY_LIMIT_BYTES = 8 * MIB;
/** For the routes that carry OpenAPI documents. */
export const DOCUMENT_LIMIT_BYTES = 32 * MIB;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

/** Drops a leading byte order mark. */
const utf8 = new TextDecoder("utf-8", { fatal: true });

const malformed = (message: string) => invalidRequest([{ path: "", message }]);
const unsupported = (detail: string) => new Problem(415, "unsupported_media_type", detail);

export function readJsonBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, readBody);
}

async function readBody(request: FastifyRequest, bytes: Buffer): Promise<Json | undefined> {
  if (bytes.length === 0 || request.is404) return undefined;
  const { "content-type": type = "", "content-encoding": encoding = "identity" } = request.headers;
  if (!JSON_TYPE.test(type)) {
    throw unsupported("Send the body as JSON, with the header Content-Type: application/json.");
  }
  if (encoding !== "identity") throw unsupported("Send the body without a Content-Encoding.");
  const parsed = tryParseJson(decode(bytes));
  if (parsed.ok) return parsed.value;
  // The parser quotes the text around the error, which may be a secret.
  throw malformed(`The body is not valid JSON: ${parsed.error.replace(/, (\.\.\.)?".*/s, "")}`);
}

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw malformed("The body is not valid UTF-8");
  }
}
