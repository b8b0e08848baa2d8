/** The `If-Match` and `If-None-Match` headers of RFC 9110. */
import type { IncomingHttpHeaders } from "node:http";
import { invalidRequest } from "@countersign/core";
import { type Preconditions, preconditionFailed } from "@countersign/runtime";

const ETAG_LIST = /^[\s,]*(?:(?:W\/)?"[^"\s]*"\s*(?:,[\s,]*|$))+$/;

export function preconditionsOf(headers: IncomingHttpHeaders): Preconditions {
  return {
    ifMatch: etagsOf(headers["if-match"], "If-Match"),
    ifNoneMatch: etagsOf(headers["if-none-match"], "If-None-Match"),
  };
}

/**
 * Unlike in the RFC, a weak tag matches in `If-Match` too. A proxy that compresses a reply weakens
 * its ETag, which still names exactly one stored version.
 */
function etagsOf(header: string | undefined, path: string): "*" | string[] | undefined {
  if (header === undefined || header === "*") return header;
  if (ETAG_LIST.test(header)) return header.match(/"[^"]*"/g) ?? [];
  const message = 'must be * or a list of ETags, each with its quotes, such as "3"';
  throw invalidRequest([{ path, message }]);
}

/** For a route without an ETag, where an ignored header would let a stale write through. */
export function refusePreconditions(method: string, headers: IncomingHttpHeaders): void {
  if (Array.isArray(etagsOf(headers["if-match"], "If-Match"))) {
    throw preconditionFailed("This route has no ETag, so If-Match cannot match.");
  }
  if (method === "PUT" && headers["if-none-match"] === "*") {
    throw preconditionFailed("What this route changes always exists, so If-None-Match matches it.");
  }
}
