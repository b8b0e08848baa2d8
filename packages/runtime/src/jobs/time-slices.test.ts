import { expect, it } from "vitest";
import { TimeSlices } from "./time-slices.ts";

function reviewed(waiting, slotOwners) {
  const slices = new TimeSlices();
  slices.review([...waiting], [...slotOwners]);
  return slices;
}

it("ends a turn after its slice, but only while runs wait", () => {
  expect([1999, 2001].map((ms) => reviewed("a", "aa").shouldPreempt("a", ms))).toEqual([
    false,
    true,
  ]);
  expect(reviewed("", "aa").shouldPreempt("a", 60_000)).toBe(false);
});

it("takes one slot at once from the largest holder for each tenant that has none", () => {
  const slices = reviewed("abcd", "baaaab");
  expect([..."baaa"].map((tenant) => slices.shouldPreempt(tenant, 0))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

it("leaves a tenant its last slot for the whole slice", () => {
  expect(reviewed("c", "ab").shouldPreempt("a", 0)).toBe(false);
  const slices = reviewed("bcd", "aa");
  expect([slices.shouldPreempt("a", 0), slices.shouldPreempt("a", 0)]).toEqual([true, false]);
});
