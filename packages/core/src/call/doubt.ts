/** A write of which nobody knows whether it happened. */
import { type Draft, required } from "../run/draft.ts";
import { presentCall } from "../run/present.ts";
import { abbreviate } from "../values/text.ts";
import { type Call, failure } from "./call.ts";
import { recordOutcome, shareOperation } from "./finish.ts";

export function markUnknown(draft: Draft, call: Call, cause: string, abandoned = false): Call {
  const message = `It is not known whether this call took effect, so do not repeat it. ${abbreviate(cause, 500)}`;
  const doubt = { since: draft.ctx.now, abandoned: abandoned && !call.doubt, announced: false };
  return recordOutcome(draft, { ...call, doubt }, "unknown", failure("outcome_unknown", message));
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
