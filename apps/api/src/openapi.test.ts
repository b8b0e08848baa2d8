import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DOCUMENT_FILE, renderDocument } from "../scripts/document.ts";

const text = await renderDocument();

test("the committed document is current; `npm run openapi` rewrites it", () => {
  // A plain comparison: a diff of the whole document would bury the other results.
  expect(readFileSync(DOCUMENT_FILE, "utf8") === text).toBe(true);
});

test("every operation has an id of its own and says who may call it", () => {
  const operations = Object.values(JSON.parse(text).paths).flatMap((path) => Object.values(path));
  const ids = operations.map((operation) => operation.operationId);
  expect(new Set(ids).size).toBe(operations.length);
  for (const operation of operations) {
    expect(operation.security.length === 0).toBe(operation["x-scope"] === "open");
    expect(operation.responses["4XX"].content).toHaveProperty(["application/problem+json"]);
  }
});

test("every reference resolves", () => {
  const { schemas } = JSON.parse(text).components;
  const references = [...text.matchAll(/"\$ref": "([^"]+)"/g)].map((match) => match[1]);
  const known = Object.keys(schemas).map((name) => `#/components/schemas/${name}`);
  expect(new Set(references)).toEqual(new Set(known));
});
