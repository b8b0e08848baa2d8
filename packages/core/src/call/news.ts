/** A result is given once and never rewritten, so news of an unknown write reaches the model as a notice. */
import type { Draft } from "../run/draft.ts";
import { toolAuthor } from "../thread/message.ts";
import { abbreviate } from "../values/text.ts";
import type { Call } from "./call.ts";

const SHOWN_CHARS = 4000;

/** Once for each ask: a notice added while the model writes would pass for one that it had read. */
export function tellOfLateOutcomes(draft: Draft): void {
  const { progress } = draft;
  if (progress.toldBefore === progress.asks) return;
  progress.toldBefore = progress.asks;
  for (const call of draft.calls) if (isNewsToModel(draft, call)) tell(draft, call);
}

/** Whether the model was given a result for this write that no longer holds, and has not heard so. */
export function isNewsToModel({ messages }: Draft, call: Call): boolean {
  if (!call.doubt || call.status === "unknown") return false;
  const about = topicOf(call);
  const told = messages.findLast(({ callId, body }) => callId === call.id || body.about === about);
  if (!told || told.body.about === about) return false;
  return told.body.error?.code !== call.outcome?.error?.code;
}

function tell(draft: Draft, call: Call): void {
  const result = call.outcome?.result;
  const news =
    result === undefined ? "did not take effect" : "did take effect (succeeded). Do not repeat it";
  draft.quote("settled call", call.shownId);
  draft.notice(
    `It is now known that the call of ${call.tool}, whose id is in the document "settled call", ${news}.`,
    topicOf(call),
  );
  if (result === undefined) return;
  draft.addMessage(toolAuthor("document", call.trust), {
    name: `result of ${call.shownId}`,
    text: abbreviate(result, SHOWN_CHARS),
  });
}

function topicOf({ id, status }: Call): string {
  return `${id}:${status}`;
}
