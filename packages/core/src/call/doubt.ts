/** A write of which nobody knows whether it happened. */
import { type Draft, required } from "../run/draft.ts";
import { presentCall } from "../run/present.ts";
import { abbreviate } from "../values/text.ts";
import { type Call, failure } from "./call.ts";
import { recordOutcome, shareOperation } from "./finish.ts";

export function markUnknown(draft: Draft, call: Call, cause: string, abandoned = false): Call {
  const message = `It is not known whether this call took effect, so do not repeat it. ${abbreviate(cause, 500)}`;
  const doubt = { since: draft.ctx.now, abandoned: abandoned && !call.doubt, announced: false };
  const outcome = failure("outcome_unknown", message);
  const unknown = recordOutcome(draft, { ...call, doubt }, "unknown", outcome);
  // The runs behind it were told what it waited for.
  if (call.wait) shareOperation(draft, unknown);
  return unknown;
}

/**
 * Whether a call that is cut off leaves its outcome unknown. A child's own writes answer for
 * themselves, but an operation that it performs as a whole may be half done.
 */
export function leavesDoubt(call: Call): boolean {
  return call.effect === "write" && (!call.child || call.claim !== undefined);
}

/** The last resort, once resending and reconciling have not settled it. */
export function askPerson(draft: Draft, call: Call): void {
  const doubt = required(call.doubt, "the doubt of an unknown call");
  if (doubt.announced) return;
  const asked = draft.putCall({
    ...call,
    doubt: { ...doubt, announced: true },
    wait: { type: "person", dueAt: null, outside: [{ type: "unknown_outcome", id: call.id }] },
  });
  shareOperation(draft, asked);
  draft.announce("tool_call.outcome_unknown", () => presentCall(asked));
}
