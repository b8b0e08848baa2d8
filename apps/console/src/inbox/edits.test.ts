import { parseJson, stringifyJson } from "@countersign/client";
import { expect, test } from "vitest";
import { applyEdits, fieldText } from "./edits.ts";

const TEXT =
  '{"id":9007199254740993,"code":"007","note":"a\\r\\nb\u202e","__proto__":{"rate":0.10000000000000000001}}';
const args = parseJson(TEXT);
const edit = (changes) => applyEdits(args, new Map(changes));

test("each field's own text gives back the very value", () => {
  const untouched = Object.entries(args).map(([name, value]) => [name, fieldText(value)]);
  expect(stringifyJson(edit(untouched).edited)).toBe(TEXT);
});

test("an edit keeps digits, keeps text as text, and can leave an argument out", () => {
  const { edited } = edit([
    ["id", "9007199254740995"],
    ["code", "8"],
    ["note", null],
    ["__proto__", null],
  ]);
  expect(stringifyJson(edited)).toBe('{"id":9007199254740995,"code":"8"}');
});

test("a field that is not JSON is an error of that argument", () => {
  expect(edit([["id", "1,000"]]).errors).toMatchObject([{ path: "arguments.id" }]);
});
