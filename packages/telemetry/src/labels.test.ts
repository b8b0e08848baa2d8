import { expect, it } from "vitest";
import { boundedLabel } from "./labels.ts";

it("keeps the first 200 values of a label, and gives the rest one name", () => {
  const label = boundedLabel();
  const values = Array.from({ length: 1000 }, (_, index) => label(`tool_${index}`));
  expect(new Set(values).size).toBe(201);
  expect([label("tool_199"), label("tool_200")]).toEqual(["tool_199", "(other)"]);
});
