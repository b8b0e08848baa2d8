import fc from "fast-check";
import { expect, it } from "vitest";
import { planCompaction, summaryPrompt } from "./compact.ts";
import { viewOf } from "./render.ts";
import { tokensInAll } from "./window.ts";

const style = { citable: false };

/** A task, and a turn for each list of outcomes. */
function threadOf(turns) {
  const calls = [];
  const messages = [{ kind: "input", body: { text: "The task." } }];
  for (const outcomes of turns) {
    const ids = outcomes.map((_, index) => `c${calls.length + index}`);
    calls.push(
      ...ids.map((id) => ({ id, request: { shownId: id, tool: "look", proposed: "{}" } })),
    );
    messages.push({ kind: "reply", body: { text: "", calls: ids } });
    messages.push(...outcomes.map((body, at) => ({ kind: "result", callId: ids[at], body })));
  }
  return { calls, messages: messages.map((rest, position) => ({ ...rest, position, runId: "r" })) };
}

it("cuts before a reply at every size of window, and keeps the task", () => {
  const turn = Array(3).fill({ result: "x".repeat(150) });
  const view = viewOf(threadOf(Array(6).fill(turn)), "r", style);
  const cuts = new Set();
  for (let window = 256; window < 4500; window++) {
    const plan = planCompaction(view, "r", window, 0);
    if (plan) cuts.add(`${plan.keep} ${plan.cut}`);
  }
  expect([...cuts]).toEqual(["0 21", "0 17", "0 13", "0 9", "0 5"]);
});

it("runs out of plans on any thread, and asks for summaries that fit and say something", () => {
  const text = fc
    .tuple(fc.constantFrom("x", '"', "\0", "語", "😀"), fc.oneof(fc.nat(400), fc.nat(9000)))
    .map(([unit, count]) => unit.repeat(count));
  const outcome = fc.oneof(
    text.map((result) => ({ result })),
    text.map((message) => ({ error: { code: "tool_error", message } })),
  );
  const turns = fc.array(fc.array(outcome, { minLength: 1, maxLength: 6 }), { maxLength: 4 });
  const property = fc.property(turns, fc.integer({ min: 1500, max: 9000 }), (turns, window) => {
    const thread = threadOf(turns);
    for (let rounds = 0; ; rounds++) {
      const view = viewOf(thread, "r", style);
      const plan = planCompaction(view, "r", window, 100);
      if (!plan) return;
      expect(rounds).toBeLessThan(4);
      if (plan.dropped.length > 0) {
        const { messages } = summaryPrompt(view, plan);
        expect(tokensInAll(messages)).toBeLessThan(window * 0.8);
        expect(messages[1].text.split("\n")).toHaveLength(plan.dropped.length);
      }
      const position = thread.messages.length;
      thread.messages.push({ kind: "notice", position, body: { text: "", compaction: plan } });
    }
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
