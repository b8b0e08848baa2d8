import { expect, it } from "vitest";
import { runSchedule } from "./schedule.ts";
import { simulate } from "./simulate.ts";

it("keeps every promise through 300 schedules, which reach every kind of trouble", () => {
  expect(Object.keys(simulate(1, 300))).toEqual(
    expect.arrayContaining([
      "crash before a commit",
      "crash after a commit",
      "crash after a send",
      "commit's reply lost",
      "commit fenced off",
      "duplicate wake-up",
      "lease lapses under a living worker",
      "late reply recorded",
      "vote refused",
      "approval.edited",
      "policy changes",
      "cancel",
      "resolve",
      "reconciled",
      "write sent again",
      "write undone",
      "child run",
      "tool_call.held",
      "operation replayed",
      "call ends with operation_conflict",
      "call ends with quota_exceeded",
    ]),
  );
});

it("plays a seed the same way every time", () => {
  const play = () => {
    const { trace, store } = runSchedule(7).world;
    return { trace, heads: store.rows.map(({ run }) => run.head) };
  };
  expect(play()).toEqual(play());
});
