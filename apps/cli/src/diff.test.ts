import { parseJson } from "@countersign/core";
import { expect, test } from "vitest";
import { diffLines } from "./diff.ts";

test("only the fields that differ are shown, with exact digits", () => {
  const before = parseJson('{"a":{"max":9007199254740992,"same":1},"gone":null,"list":["x"]}');
  const after = parseJson('{"list":["x","y"],"a":{"same":1,"max":9007199254740993}}');
  expect(diffLines(before, after)).toEqual([
    "- a.max: 9007199254740992",
    "+ a.max: 9007199254740993",
    "- gone: null",
    '- list: ["x"]',
    '+ list: ["x","y"]',
  ]);
});

test("a text shows its changed lines", () => {
  expect(diffLines({ text: "a\nb\nc" }, { text: "a\nB\nc" })).toEqual([
    '- text: "b"',
    '+ text: "B"',
  ]);
  expect(diffLines({ text: "a" }, { text: "a\na" })).toEqual(['+ text: "a"']);
});

test("items with ids are matched by id, and a new order is a change", () => {
  const steps = (...ids) => ({ steps: ids.map((id) => ({ id })) });
  expect(diffLines(steps("a", "b"), steps("new", "a", "b"))).toEqual(['+ steps.new: {"id":"new"}']);
  expect(diffLines(steps("a", "b"), steps("b", "a"))).toEqual([
    '- steps (order): ["a","b"]',
    '+ steps (order): ["b","a"]',
  ]);
});
