import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderTypes, TYPES_FILE } from "../scripts/render-types.ts";

test("the committed types are current; `npm run openapi` rewrites them", async () => {
  expect(readFileSync(TYPES_FILE, "utf8") === (await renderTypes())).toBe(true);
});
