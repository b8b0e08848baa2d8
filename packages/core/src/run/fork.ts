import type { Message } from "../thread/message.ts";
import type { Opening, RunState } from "./state.ts";

/** What a fork takes over: the thread as it stood at one of the run's events. */
export function forkOpening(
  { run, messages, calls }: RunState,
  afterSeq: number,
): Omit<Opening, "author"> {
  const before = (runId: string, seq: number) => runId !== run.id || seq <= afterSeq;
  // A fork renders its own instructions, results and compactions from what is copied.
  const isCopied = ({ kind, body }: Message) =>
    kind === "instructions"
      ? !body.name
      : !["summary", "discarded", "result"].includes(kind) && !body.compaction;

  const copied = messages.filter(
    (message) => isCopied(message) && before(message.runId, message.seq),
  );
  const proposed = new Set(copied.flatMap(({ body }) => body.calls ?? []));
  const instructions = messages.find(
    ({ runId, kind, body }) => runId === run.id && kind === "instructions" && body.name === "run",
  );
  return {
    instructions: instructions?.body.text,
    copy: {
      messages: copied,
      calls: calls.filter((call) => proposed.has(call.id) || before(call.runId, call.proposedSeq)),
    },
  };
}
