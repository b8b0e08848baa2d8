import { expect, test } from "vitest";
import { barsOf, callOf, Trace } from "./fold.ts";

const HOUR = 3_600_000;

function fold(events) {
  const trace = new Trace();
  for (const [index, [ms, type, data = {}]] of events.entries()) {
    trace.add({ seq: index + 1, type, at: new Date(ms).toISOString(), data, hash: "" });
  }
  return trace;
}

test("a call's events make one row, and a long wait does not flatten the waterfall", () => {
  const call = (data = {}) => ({ tool_call_id: "call_1", ...data });
  const { rows, last } = fold([
    [0, "run.created", { input_trust: "trusted", text: "Pay." }],
    [0, "message.added", { kind: "instructions", source: "developer" }],
    [1000, "model.replied", { source: "model", duration_ms: 900 }],
    [1000, "tool_call.proposed", call({ tool: "pay", arguments: { amount: 400 } })],
    [1000, "approval.requested", call()],
    [1000, "run.waiting"],
    [HOUR, "approval.edited", call({ arguments: { amount: 250 } })],
    [HOUR, "approval.resolved", call({ status: "approved" })],
    [HOUR, "run.continued"],
    [HOUR, "tool_call.started", call()],
    [HOUR + 200, "tool_call.succeeded", call({ result: "Paid." })],
    [HOUR + 200, "run.something_new"],
  ]);
  expect(rows.map(({ kind, entries }) => entries[0].data.source ?? kind)).toEqual([
    "developer",
    "user",
    "model",
    "call",
    "note",
  ]);
  expect(callOf(rows[3])).toMatchObject({
    status: "succeeded",
    arguments: { amount: 250 },
    beforeEdit: { amount: 400 },
    result: "Paid.",
  });
  expect(barsOf(rows[3])).toEqual([
    { kind: "wait", start: 1000, length: 500, ms: HOUR - 1000 },
    { kind: "tool", start: 1500, length: 200, ms: 200 },
  ]);
  expect(last.place).toBe(1700);
});
