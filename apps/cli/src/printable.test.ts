import { parseJson } from "@countersign/client";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonText, Margin, prose, visible } from "./printable.ts";

const pieces = [
  "\x1b[2J",
  "\x9b1A",
  "\r",
  "\n",
  "\b",
  "\t",
  "\u202e",
  "\u2028",
  "\u{e0041}",
  "\ud800",
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...pieces, " ".repeat(19), "漢".repeat(9)), fc.string()))
  .map((parts) => parts.join(""));
const check = (property) => fc.assert(property, { seed: 7, numRuns: 200 });

test("a line holds nothing unseen, and JSON keeps its value", () => {
  check(
    fc.property(text, (given) => {
      expect(visible(given) + jsonText(given)).toMatch(/^[ -~漢]*$/);
      expect(parseJson(jsonText({ given }, 2))).toEqual({ given });
    }),
  );
});

test("in a value, only a space looks like one", () => {
  expect(jsonText("a b\u00a0c\u200a\u2800")).toBe(String.raw`"a b\u00a0c\u200a\u2800"`);
});

test("every row of a quotation starts with the margin and fits the screen", () => {
  check(
    fc.property(fc.array(text), (deltas) => {
      const margin = new Margin("| ", 20);
      const screen = deltas.map((delta) => margin.add(prose(delta))).join("") + margin.end();
      for (const row of screen.split("\n").slice(0, -1)) {
        expect(row.replaceAll("漢", "xx")).toMatch(/^\| [ -~]{0,17}$/);
      }
    }),
  );
});

test("prose keeps its lines, scripts and emoji", () => {
  expect(prose("می\u200cخواهم\r\n👨\u200d🔬 café")).toBe("می\u200cخواهم\n👨\u200d🔬 café");
});
