import { expect, test } from "vitest";
import { escapeHidden, reveal } from "./characters.ts";

const shown = (text, options?) =>
  reveal(text, options)
    .map((piece) => (piece.hidden ? `<${piece.text}>` : piece.text))
    .join("");

test.for([
  ["a\u202eb\u2066", "a<U+202E>b<U+2066>"],
  ["pay\u200bpal\u00ad", "pay<U+200B>pal<U+00AD>"],
  ["1\u00a0000\u3164", "1<U+00A0>000<U+3164>"],
  ["\u{e0041}\ufe0f\u2800", "<U+E0041><U+FE0F><U+2800>"],
  ["\0\r\x7f\ud800", "<U+0000><U+000D><U+007F><U+D800>"],
  ["é 日本 שלום 😀\n\t", "é 日本 שלום 😀\n\t"],
])("hidden characters, and only they, become their codes: case %$", ([text, expected]) => {
  expect(shown(text)).toBe(expected);
});

test("prose keeps its emoji, but no direction control or tag", () => {
  expect(shown("👩‍💻 ❤️\r\n\u202e\u{e0041}", { prose: true })).toBe("👩‍💻 ❤️\r\n<U+202E><U+E0041>");
});

test("escaping hidden characters leaves the JSON value as it was", () => {
  const value = "a\u202e\\\u{e0041}\u00a0";
  const escaped = escapeHidden(JSON.stringify(value));
  expect(escaped).toMatch(/^[ -~]+$/);
  expect(JSON.parse(escaped)).toBe(value);
});
