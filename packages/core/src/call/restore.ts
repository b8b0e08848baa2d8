/** After a restore, a run that was open in the backup may have sent writes that the database has forgotten. */
import type { Draft } from "../run/draft.ts";
import type { Call } from "./call.ts";
import { askPerson, markUnknown } from "./doubt.ts";

export function recordRestore(draft: Draft): void {
  if (draft.ended) return;
  draft.progress.restored = true;
  draft.emit("run.restored");
  // A release that is in the backup may have been acted on since.
  for (const call of draft.batch) {
    if (call.restore && call.restore !== "held") draft.putCall({ ...call, restore: undefined });
  }
}

/** Whether a person must release this call before it is sent, or sent again. */
export function needsRelease({ progress }: Draft, call: Call): boolean {
  return progress.restored === true && call.effect === "write" && call.restore !== "sent";
}

/** Makes the write unknown, so it keeps its operation key and quota until a person has looked. */
export function holdForRelease(draft: Draft, call: Call): void {
  const cause =
    "The database was restored from a backup, and the call may have been sent after that was taken.";
  askPerson(draft, markUnknown(draft, { ...call, restore: "held" }, cause));
}
