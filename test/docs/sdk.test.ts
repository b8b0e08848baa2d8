import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const examples = new URL("../../examples/sdk/", import.meta.url);
const page = readFileSync(new URL("../../docs/sdk.md", import.meta.url), "utf8");

test("the code on the SDK's page is the example files, unchanged", () => {
  const blocks = [...page.matchAll(/^```ts\n(.*?)^```$/gms)].map((match) => match[1]);
  const files = readdirSync(examples).map((name) => readFileSync(new URL(name, examples), "utf8"));
  expect(blocks.sort()).toEqual(files.sort());
});
