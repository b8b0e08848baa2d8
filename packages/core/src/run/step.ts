/** What a worker must know of a change before it commits it. */
import type { AdmitRequest, Change, Records, SharedRecord } from "./change.ts";

export function isEmpty({ events, messages, calls, approvals, shared }: Records): boolean {
  return [events, messages, calls, approvals, shared].every((rows) => rows.length === 0);
}

/**
 * The admission to read in this change's own transaction. None if the change alters what would be
 * read: then it is committed first, and the next step asks again.
 */
export function admissionDue({ effects, records }: Change): AdmitRequest | undefined {
  const request = effects.find((effect) => effect.type === "admit")?.request;
  return request && !records.shared.some((record) => bearsOn(record, request))
    ? request
    : undefined;
}

function bearsOn(record: SharedRecord, { key, draws }: AdmitRequest): boolean {
  if (record.type === "operation") return record.operation.key === key;
  // Any key, for it may be that of the compensation which this call would wait for.
  if (record.type === "free_operation") return key !== null;
  return record.type === "release" && draws.length > 0;
}
