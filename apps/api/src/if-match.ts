/** The `If-Match` header of RFC 9110. */
import type { IncomingHttpHeaders } from "node:http";
import { invalidRequest } from "@countersign/core";
import { type IfMatch, preconditionFailed } from "@countersign/runtime";

const ETAG_LIST = /^[\s,]*(?:(?:W\/)?"[^"\s]*"\s*(?:,[\s,]*|$))+$/;

/**
 * Unlike in the RFC, a weak tag matches too. A proxy that compresses a reply weakens its ETag,
 * which still names exactly one stored version.
 */
export function ifMatchOf(headers: IncomingHttpHeaders): IfMatch {
  const header = headers["if-match"];
  if (header === undefined || header === "*") return header;
  if (ETAG_LIST.test(header)) return header.match(/"[^"]*"/g) ?? [];
  const message = 'must be * or a list of ETags, each with its quotes, such as "3"';
  throw invalidRequest([{ path: "If-Match", message }]);
}

/** For a route without an ETag, where an ignored header would let a stale write through. */
export function refuseIfMatch(headers: IncomingHttpHeaders): void {
  if (!Array.isArray(ifMatchOf(headers))) return;
  throw preconditionFailed("This route has no ETag, so If-Match cannot match.");
}
