/** Entity tags, which let a writer refuse to replace a version that it has not read. */
import { Problem } from "@countersign/core";

/** The headers `If-Match` and `If-None-Match`: each a list of ETags, or `*` for any. */
export interface Preconditions {
  ifMatch?: "*" | string[];
  ifNoneMatch?: "*" | string[];
}

/** A resource's version number is never used twice, even after a delete. */
export function etagOf({ version }: { version: number }): string {
  return `"${version}"`;
}

/** A principal's secret is at version 1 again after a delete, so its ETag has the time too. */
export function principalSecretEtag(secret: { version: number; updated_at: string }): string {
  return `"${secret.version}-${Date.parse(secret.updated_at)}"`;
}

export function preconditionFailed(detail: string): Problem {
  return new Problem(412, "precondition_failed", detail);
}

/** Call it under the lock that the write holds. `current` is undefined if nothing is stored. */
export function checkPreconditions(
  preconditions: Preconditions | undefined,
  current: string | undefined,
  subject: string,
): void {
  const { ifMatch, ifNoneMatch } = preconditions ?? {};
  if (current !== undefined && (ifNoneMatch === "*" || ifNoneMatch?.includes(current))) {
    throw preconditionFailed(
      `Nothing was changed: ${subject} exists, and If-None-Match matches it.`,
    );
  }
  if (ifMatch === undefined) return;
  if (current === undefined) {
    throw preconditionFailed(`If-Match was given, but ${subject} does not exist.`);
  }
  if (ifMatch === "*" || ifMatch.includes(current)) return;
  throw preconditionFailed(
    `Nothing was changed: ${subject} now has the ETag ${current}, which If-Match does not list. Read it again.`,
  );
}
