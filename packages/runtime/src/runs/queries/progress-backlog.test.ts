import { expect, it } from "vitest";
import { ProgressBacklog } from "./progress-backlog.ts";

const delta = (stream, length) => ({ type: "delta", seq: 1, stream, text: "x".repeat(length) });

function drain(backlog) {
  const all = [];
  while (!backlog.isEmpty) all.push(backlog.shift());
  return all;
}

it("keeps 262,144 characters of deltas, and nothing more of the reply that passes that", () => {
  const backlog = new ProgressBacklog();
  backlog.push(delta("a", 262_144));
  backlog.push(delta("a", 1));
  expect(drain(backlog).map(({ text }) => text.length)).toEqual([262_144]);

  backlog.push(delta("a", 1));
  backlog.push(delta("b", 1));
  expect(drain(backlog)).toEqual([delta("b", 1)]);
});

it("keeps only the latest of commits that follow one another", () => {
  const backlog = new ProgressBacklog();
  for (const seq of [2, 4, 3]) backlog.push({ type: "commit", seq, settled: false });
  expect(drain(backlog)).toMatchObject([{ seq: 4 }]);
});
