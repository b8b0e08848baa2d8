import { type Draft, required } from "../run/draft.ts";
import { toolAuthor } from "../thread/message.ts";
import { type Call, isOpen, quotesTool } from "./call.ts";
import { READ_RESULT } from "./read-result.ts";

const DEFAULT_SHOWN_CHARS = 16_000;

/** Gives the model's calls their results, once each and in the order proposed, as far as they are known. */
export function answerCalls(draft: Draft, { evenUnknown = false } = {}): void {
  const { progress } = draft;
  for (const call of draft.batch.slice(progress.answered)) {
    if (call.requestedBy !== "model" || (isOpen(call) && !evenUnknown)) return;
    answerCall(draft, call);
    progress.answered++;
  }
}

export function answerCall(draft: Draft, call: Call): void {
  const outcome = required(call.outcome, "the outcome of an answered call");
  const author = toolAuthor("result", quotesTool(outcome) ? call.trust : "trusted");
  const tool = draft.ctx.pinned.tools.get(call.tool);
  // A page is cut to size already.
  const shownChars =
    tool?.max_result_chars ?? (call.tool === READ_RESULT ? undefined : DEFAULT_SHOWN_CHARS);
  draft.linkMessage(author, outcome, required(call.outcomeSeq, "an outcome's event"), {
    callId: call.id,
    shownChars,
  });
}
