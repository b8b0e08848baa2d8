import { type Catalog, required } from "@countersign/core";
import { type Call, isOpen, READ_RESULT } from "@countersign/gate";
import type { ChangeBuilder } from "../run/builder.ts";
import { outcomeAuthor } from "../thread/message.ts";

const DEFAULT_SHOWN_CHARS = 16_000;

/** Gives the model's calls their results, once each and in the order proposed, as far as they are known. */
export function answerCalls(builder: ChangeBuilder, { evenUnknown = false } = {}): void {
  const { progress } = builder;
  for (const call of builder.batch.slice(progress.answered)) {
    if (call.request.requestedBy !== "model" || (isOpen(call) && !evenUnknown)) return;
    answerCall(builder, call);
    progress.answered++;
  }
}

export function answerCall(builder: ChangeBuilder, call: Call): void {
  const { state, request } = call;
  const { outcome, outcomeSeq } = required("outcome" in state ? state : null, "a call's outcome");
  const author = outcomeAuthor("result", call);
  const shownChars = shownCharsOf(builder.ctx.pinned, request.tool);
  builder.linkMessage(author, outcome, outcomeSeq, { callId: call.id, shownChars });
}

/** How much of a tool's result the model is shown. A page of `read_result` is cut to size already. */
export function shownCharsOf({ tools }: Catalog, tool: string): number | undefined {
  return (
    tools.get(tool)?.max_result_chars ?? (tool === READ_RESULT ? undefined : DEFAULT_SHOWN_CHARS)
  );
}
