import { expect, it } from "vitest";
import { Turns } from "./turns.ts";

function reviewed(waiting, holders) {
  const turns = new Turns();
  turns.review([...waiting], [...holders]);
  return turns;
}

it("ends a turn after its slice, but only while runs wait", () => {
  expect([1999, 2001].map((ms) => reviewed("a", "aa").isOver("a", ms))).toEqual([false, true]);
  expect(reviewed("", "aa").isOver("a", 60_000)).toBe(false);
});

it("takes one slot at once from the largest holder for each tenant that has none", () => {
  const turns = reviewed("abcd", "baaaab");
  expect([..."baaa"].map((tenant) => turns.isOver(tenant, 0))).toEqual([false, true, true, false]);
});

it("leaves a tenant its last slot for the whole slice", () => {
  expect(reviewed("c", "ab").isOver("a", 0)).toBe(false);
  const turns = reviewed("bcd", "aa");
  expect([turns.isOver("a", 0), turns.isOver("a", 0)]).toEqual([true, false]);
});
