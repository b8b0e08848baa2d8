import fc from "fast-check";
import { expect, it } from "vitest";
import { timeText } from "./time.ts";

it("writes what `toISOString` writes, for times near one another too", () => {
  const property = fc.property(fc.integer({ min: -1e12, max: 3e14 }), fc.nat(2000), (ms, later) => {
    for (const time of [ms, ms + later]) expect(timeText(time)).toBe(new Date(time).toISOString());
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
