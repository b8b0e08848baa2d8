/** Releasing the writes that are held after the database has been restored from a backup. */
import { type Approver, Problem } from "@countersign/core";
import { type Call, withAttempts } from "./call.ts";
import type { CallChangeBuilder } from "./change.ts";
import { updateOperation } from "./finish.ts";
import { authoriseAgain } from "./recover.ts";
import { setUnknownStep } from "./unknown.ts";

/** A release that is in the backup may have been acted on since, so it no longer counts. */
export function recordRestore(change: CallChangeBuilder, call: Call): void {
  const { state, attempts } = call;
  if (attempts.released) change.put(withAttempts(call, { released: undefined }));
  else if (state.tag === "unknown" && state.step === "released") {
    setUnknownStep(change, call, { step: "new" });
  }
}

/** A person lets a held write be sent. A worker then authorises it once more, and sends it. */
export function recordRelease(
  change: CallChangeBuilder,
  call: Call,
  approver: Approver,
): Problem | undefined {
  if (call.state.tag !== "unknown" || call.state.step !== "held_by_restore") {
    const detail =
      "Only a write that a restore holds can be released, and only while its run is open.";
    return new Problem(409, "tool_call_not_held", detail);
  }
  if (!authoriseAgain(change, call)) {
    const reason =
      "Its tool has been deleted, or the present policy does not allow it with the votes that it has.";
    return new Problem(403, "denied", `The call cannot be sent. ${reason}`);
  }
  change.emit("tool_call.released", { tool_call_id: call.id }, { approver });
  updateOperation(change, setUnknownStep(change, call, { step: "released" }));
  return undefined;
}
