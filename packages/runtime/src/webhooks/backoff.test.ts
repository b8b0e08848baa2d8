import { expect, test } from "vitest";
import { retryDelayMs } from "./backoff.ts";

test("the first retry comes after 5 s, the last after a day, and then there is none", () => {
  expect(retryDelayMs(1, undefined)).toSatisfy((ms) => ms >= 5000 && ms <= 5500);
  expect(retryDelayMs(9, undefined)).toBeGreaterThanOrEqual(86_400_000);
  expect(retryDelayMs(10, undefined)).toBeNull();
});

test("Retry-After can put a retry off by up to an hour, and never bring it forward", () => {
  expect(retryDelayMs(1, "120")).toBe(120_000);
  expect(retryDelayMs(1, "9".repeat(400))).toBe(3_600_000);
  for (const header of ["0", "soon"]) expect(retryDelayMs(1, header)).toBeGreaterThanOrEqual(5000);
});
