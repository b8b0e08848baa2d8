/** Size limits on a reply, and the errors for a reply that is too large or unreadable. */
import { AttemptFailed } from "../failure.ts";

/** Event framing makes a stream about fifty times longer than its text. */
export const MAX_STREAM_BYTES = 64 * 1024 * 1024;
/** Applies to a JSON body, to one event, and to a reply's text and calls together. */
export const MAX_REPLY_CHARS = 8 * 1024 * 1024;
const MAX_CALLS = 256;

export function checkCallCount(count: number): void {
  if (count <= MAX_CALLS) return;
  throw new AttemptFailed("bad_call", `A reply may make at most ${MAX_CALLS} calls.`);
}

export function tooLarge(): AttemptFailed {
  return new AttemptFailed("rejected", `The reply is longer than ${MAX_REPLY_CHARS} characters.`);
}

export function notAReply(): AttemptFailed {
  return new AttemptFailed(
    "unavailable",
    "The provider's response is incomplete, or is not a reply of the model's `api`.",
  );
}
