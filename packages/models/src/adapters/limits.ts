/** What a reply may not exceed, and what it must at least be. */
import { AttemptFailed } from "../failure.ts";

/** Framing makes a stream some fifty times longer than its text. */
export const MAX_STREAM_BYTES = 64 * 1024 * 1024;
/** One JSON body, one event, or all that a reply says. */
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
