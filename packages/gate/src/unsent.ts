import type { FinalStatus, Outcome } from "@countersign/core";
import type { Call } from "./call.ts";
import type { CallChangeBuilder } from "./change.ts";
import { finishCall } from "./finish.ts";
import { needsRelease, RESTORE_CAUSE } from "./hold.ts";
import { askPerson, markUnknown } from "./unknown.ts";

/** Ends a call that is not to be sent. Only after a restore may a write have been sent anyway, and it then becomes unknown. */
export function finishUnsent(
  change: CallChangeBuilder,
  call: Call,
  status: FinalStatus,
  outcome: Outcome,
): void {
  if (needsRelease(change.ctx, call) && call.attempts.operationId) {
    const cause = `${RESTORE_CAUSE} It will not be sent now (${status}). ${outcome.error?.message}`;
    askPerson(change, markUnknown(change, call, cause));
  } else {
    finishCall(change, call, status, outcome);
  }
}
