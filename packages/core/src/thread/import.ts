/** Conversation that took place elsewhere: imported history, or the thread that a fork copies. */
import type { HistoryMessage } from "../api/history.ts";
import { answerCall } from "../call/answer.ts";
import { type Call, failure, isOpen, type Outcome, readArguments } from "../call/call.ts";
import type { Draft } from "../run/draft.ts";
import type { Opening } from "../run/state.ts";
import { AUTHORS } from "./message.ts";
import { shownIds } from "./render.ts";

type Imported = Omit<Call, "runId" | "proposedSeq" | "argumentsSeq" | "outcomeSeq" | "attempts"> & {
  outcome: Outcome;
};

export function importHistory(draft: Draft, history: HistoryMessage[]): void {
  const shownId = shownIds(draft.calls);
  for (const [index, message] of history.entries()) {
    if (message.role === "tool") continue;
    const text = textOf(message.content);
    if (message.role !== "assistant") {
      draft.addMessage(message.role === "user" ? AUTHORS.user : AUTHORS.developer, { text });
      continue;
    }
    const asked = message.tool_calls ?? [];
    const answers = history.slice(index + 1, index + 1 + asked.length);
    const calls = asked.map(
      ({ id: givenId, function: { name, arguments: proposed } }): Imported => {
        const at = answers.findIndex(
          (answer) => answer.role === "tool" && answer.tool_call_id === givenId,
        );
        const id = draft.ctx.newId("call");
        const read = readArguments(proposed);
        return {
          id,
          shownId: shownId(givenId, id),
          tool: name,
          requestedBy: "history",
          effect: "read",
          trust: "untrusted",
          vouches: false,
          proposed,
          arguments: "value" in read ? read.value : null,
          seenIn: {},
          status: "succeeded",
          outcome: { result: textOf(answers.splice(at, 1)[0]?.content) },
          createdAt: draft.ctx.now,
        };
      },
    );
    if (!text && calls.length === 0) continue;
    draft.addMessage(AUTHORS.model, { text, calls: calls.map(({ id }) => id) });
    for (const call of calls) answerCall(draft, importCall(draft, call));
  }
}

export function importCopy(draft: Draft, { messages, calls }: NonNullable<Opening["copy"]>): void {
  const copies = new Map(calls.map((call) => [call.id, importCall(draft, copyOf(draft, call))]));
  for (const message of messages) {
    const answered = (message.body.calls ?? []).flatMap((id) => copies.get(id) ?? []);
    const { text, value, name, labels, opaque } = message.body;
    const body = { text, value, name, labels, opaque, calls: answered.map(({ id }) => id) };
    draft.addMessage(message, body);
    for (const call of answered) answerCall(draft, call);
  }
}

/** The truth about a call as it is now, without its hold on any operation, quota or approval. */
function copyOf({ ctx }: Draft, call: Call): Imported {
  const {
    shownId,
    tool,
    requestedBy,
    subject,
    effect,
    trust,
    vouches,
    proposed,
    opaque,
    seenIn,
    createdAt,
    endedAt,
  } = call;
  const same = {
    shownId,
    tool,
    requestedBy,
    subject,
    effect,
    trust,
    vouches,
    proposed,
    opaque,
    seenIn,
    createdAt,
    endedAt,
  };
  const copy = { ...same, id: ctx.newId("call"), arguments: call.arguments, copied: true };
  if (call.outcome && !isOpen(call)) return { ...copy, status: call.status, outcome: call.outcome };
  if (call.effect === "write" && call.attempts + Number(call.status === "unknown") > 0) {
    const outcome = failure(
      "outcome_unknown",
      "It is not known whether this call took effect, so do not repeat it.",
    );
    return {
      ...copy,
      status: "unknown",
      outcome,
      doubt: { since: ctx.now, abandoned: false, announced: true },
    };
  }
  const outcome = failure(
    "cancelled",
    "This call had not been made when the conversation was forked.",
  );
  return { ...copy, status: "cancelled", outcome };
}

function importCall(draft: Draft, call: Imported): Call {
  const { id, tool, proposed, opaque, status, outcome } = call;
  const proposal = { tool, proposed, opaque, arguments: call.arguments };
  const seq = draft.emit(
    "tool_call.imported",
    { tool_call_id: id, status },
    { ...proposal, ...outcome },
  );
  return draft.putCall({
    ...call,
    runId: draft.run.id,
    attempts: 0,
    proposedSeq: seq,
    argumentsSeq: seq,
    outcomeSeq: seq,
  });
}

function textOf(content: HistoryMessage["content"]): string {
  return Array.isArray(content) ? content.map((part) => part.text).join("\n") : (content ?? "");
}
