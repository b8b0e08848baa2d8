import { configure, modelAt, toolAt } from "./config.ts";
import type { Context } from "./row.ts";
import { completeRun, runRequest } from "./runs.ts";
import { answer, asksForSummary, toolCall } from "./scripted-model.ts";
import { newId, resultOf, variedText } from "./text.ts";

/** About four turns fill it, so that the thread is compacted every few turns. */
const CONTEXT_WINDOW = 20_000;
const RESULT_BYTES = 10_000;

/** The rule makes a turn fail if the service has forgotten where an id came from. */
const PROVENANCE = {
  id: "provenance",
  tools: ["pay"],
  when: 'seen_in.order != "untrusted"',
  decision: "deny",
};

interface Turn {
  resultBytes?: number;
  /** The order to pay for. By default it is the one that this turn reads. */
  order?: string;
}

/** An agent that reads an order and pays for it in each turn. Only one turn may run at a time. */
export async function startConversation(context: Context) {
  const { api, serve } = context;
  let turn = { result: Buffer.alloc(0) as Buffer, order: "", next: "answer" };
  let payments = 0;
  let summaries = 0;

  function reply(request: Buffer) {
    if (asksForSummary(request)) {
      summaries++;
      return answer(variedText(1000));
    }
    if (turn.next === "read") return toolCall("look_up");
    if (turn.next === "answer") return answer(variedText(500));
    turn.next = "answer";
    return toolCall("pay", { order: turn.order, currency: "USD", amount: 1 + (payments % 97) });
  }
  function lookUp() {
    turn.next = "write";
    return turn.result;
  }
  await configure(context, {
    model: modelAt(serve(reply), { context_window: CONTEXT_WINDOW }),
    tools: {
      look_up: toolAt(serve(lookUp), "read"),
      pay: toolAt(
        serve(() => ({ payment: ++payments })),
        "write",
      ),
    },
    rules: [PROVENANCE],
  });

  return {
    summaries: () => summaries,
    /** Returns the id of the order that the turn read. */
    async takeTurn(thread_id: string, { resultBytes = RESULT_BYTES, order }: Turn = {}) {
      const id = newId();
      const before = payments;
      turn = { result: resultOf(resultBytes, { id }), order: order ?? id, next: "read" };
      await completeRun(api, runRequest({ thread_id, input: variedText(500) }));
      if (payments !== before + 1)
        throw new Error(`A turn made ${payments - before} writes, not 1`);
      return id;
    },
  };
}
