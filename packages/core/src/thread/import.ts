/** Conversation that took place elsewhere: imported history, or the thread that a fork copies. */
import type { HistoryMessage } from "../api/history.ts";
import { answerCall } from "../call/answer.ts";
import { type Call, failure, isOpen, type Outcome, readArguments } from "../call/call.ts";
import type { Draft } from "../run/draft.ts";
import type { Copy, Loop, Opening, ResultRef } from "../run/state.ts";
import { AUTHORS } from "./message.ts";
import { shownIds } from "./render.ts";

type Imported = Omit<Call, "runId" | "proposedSeq" | "argumentsSeq" | "outcomeSeq" | "attempts"> & {
  outcome: Outcome;
};

/** The user's earlier turns deserve the trust of the run's input, and no more. */
export function importHistory(
  draft: Draft,
  history: HistoryMessage[],
  user?: Opening["author"],
): void {
  const shownId = shownIds(draft.calls);
  for (const [index, message] of history.entries()) {
    if (message.role === "tool") continue;
    const text = textOf(message.content);
    if (message.role !== "assistant") {
      const author = message.role === "user" ? (user ?? AUTHORS.user) : AUTHORS.developer;
      draft.addMessage(author, { text });
      continue;
    }
    const asked = message.tool_calls ?? [];
    const answers = history.slice(index + 1, index + 1 + asked.length);
    const calls = asked.map((given) => {
      const at = answers.findIndex(
        (answer) => answer.role === "tool" && answer.tool_call_id === given.id,
      );
      const call = recordOf(draft, given.function, textOf(answers.splice(at, 1)[0]?.content));
      return { ...call, shownId: shownId(given.id, call.id) };
    });
    if (!text && calls.length === 0) continue;
    draft.addMessage(AUTHORS.model, { text, calls: calls.map(({ id }) => id) });
    for (const call of calls) answerCall(draft, importCall(draft, call));
  }
}

/** A call that was never made here: it vouches for nothing, and nothing can undo it. */
function recordOf(
  { ctx }: Draft,
  { name, arguments: proposed }: { name: string; arguments: string },
  result: string,
): Omit<Imported, "shownId"> {
  const read = readArguments(proposed);
  return {
    id: ctx.newId("call"),
    tool: name,
    requestedBy: "history",
    effect: "read",
    trust: "untrusted",
    vouches: false,
    proposed,
    arguments: "value" in read ? read.value : null,
    seenIn: {},
    status: "succeeded",
    outcome: { result },
    createdAt: ctx.now,
  };
}

export function importCopy(draft: Draft, copy: Copy): void {
  const { messages, calls, steps } = copy;
  const ids = new Map(calls.map((call) => [call.id, importCall(draft, copyOf(draft, call)).id]));
  const idOf = (original: string) => ids.get(original) ?? original;
  for (const message of messages) {
    const { about, calls: proposed } = message.body;
    const own = {
      ...(about && { about: idOf(about) }),
      ...(proposed && { calls: proposed.map(idOf) }),
    };
    ids.set(message.id, draft.addMessage(message, { ...message.body, ...own }).id);
    for (const id of own.calls ?? []) answerCall(draft, draft.call(id));
  }

  const refOf = (ref: ResultRef): ResultRef => {
    if ("error" in ref) return ref;
    return "call" in ref ? { call: idOf(ref.call) } : { message: idOf(ref.message) };
  };
  const results = Object.entries(steps).map(([step, result]) => [
    step,
    Array.isArray(result) ? result.map(refOf) : refOf(result),
  ]);
  const { seq } = draft.run;
  const loops = copy.loops.map(
    (loop): Loop => ({ ...loop, opened: [seq, seq], end: loop.end && refOf(loop.end) }),
  );
  const answer = copy.answer && idOf(copy.answer);
  draft.progress.inherited = { seq, steps: Object.fromEntries(results), loops, answer };
  if (answer && !draft.agent.workflow) draft.progress.loopEnd = { message: answer };
}

/** The truth about a call as it is now, without its hold on any operation, quota or approval. */
function copyOf({ ctx }: Draft, call: Call): Imported {
  const { shownId, tool, requestedBy, subject, proposed, opaque, createdAt, endedAt } = call;
  const { effect, trust, vouches, seenIn, replayed } = call;
  const proposal = { shownId, tool, requestedBy, subject, proposed, opaque, createdAt, endedAt };
  const facts = { arguments: call.arguments, effect, trust, vouches, seenIn, replayed };
  const copy = { ...proposal, ...facts, id: ctx.newId("call"), copied: true, copyOf: call.id };
  if (call.outcome && !isOpen(call)) return { ...copy, status: call.status, outcome: call.outcome };
  if (effect === "write" && (call.status === "running" || call.status === "unknown")) {
    const message = "It is not known whether this call took effect, so do not repeat it.";
    const doubt = { since: ctx.now, abandoned: false, announced: true };
    return { ...copy, status: "unknown", outcome: failure("outcome_unknown", message), doubt };
  }
  const message =
    call.status === "running"
      ? "This call was still under way when the conversation was forked, and goes on in the original."
      : "This call had not been made when the conversation was forked.";
  return { ...copy, status: "cancelled", outcome: failure("cancelled", message) };
}

function importCall(draft: Draft, call: Imported): Call {
  const { id, tool, proposed, opaque, status, outcome } = call;
  const proposal = { tool, proposed, opaque, arguments: call.arguments };
  const seq = draft.emit(
    "tool_call.imported",
    { tool_call_id: id, status, copy_of: call.copyOf },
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
