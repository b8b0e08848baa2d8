import { expect, it } from "vitest";
import { Computation } from "./computation.ts";

const complete = { isIncomplete: false };

/** An expression is its own cost in steps, and its value is how many have been evaluated. */
function stepOf() {
  let evaluated = 0;
  let ids = 0;
  return {
    newId: (prefix) => `${prefix}_${++ids}`,
    evaluate(steps, _variables, work) {
      work.steps += steps;
      return { ok: true, value: ++evaluated };
    },
  };
}

const build = (ctx) =>
  [1, 30e6, 30e6, 1].map((steps) => [
    ctx.newId("call"),
    ctx.evaluate(steps, {}).value ?? "refused",
  ]);

it("gives the same verdicts whether or not it is paused after every expression", () => {
  const unhurried = new Computation(stepOf(), complete).attempt(build, Infinity);
  const paused = new Computation(stepOf(), complete);
  const attempts = [1, 2, 3].map(() => paused.attempt(build, Number.MIN_VALUE));

  expect(unhurried).toEqual([
    ["call_1", 1],
    ["call_2", 2],
    ["call_3", 3],
    ["call_4", "refused"],
  ]);
  expect(attempts.slice(0, 2)).toEqual([undefined, undefined]);
  expect(attempts[2].map(([, verdict]) => verdict)).toEqual([1, 2, 3, "refused"]);
  expect(new Set(attempts[2].map(([id]) => id)).size).toBe(4);
});

it("keeps nothing that was computed without an answer of the archive", () => {
  const lookups = { isIncomplete: false };
  const computation = new Computation(stepOf(), lookups);
  const attempt = (misses) =>
    computation.attempt((ctx) => {
      const before = ctx.evaluate(1, {}).value;
      lookups.isIncomplete = misses;
      return [before, ctx.evaluate(1, {}).value];
    }, Infinity);

  expect(attempt(true)).toBeUndefined();
  expect(attempt(false)).toEqual([1, 3]);
});
