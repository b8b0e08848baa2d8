import fc from "fast-check";
import { expect, test } from "vitest";
import { ExactNumber, parseJson, stringifyJson } from "./json.ts";

test.each([
  "9007199254740993",
  "-18446744073709551615",
  "0.1000000000000000055",
  "1e400",
  "1e-400",
])("%s keeps its digits both ways", (digits) => {
  const text = `{"id":${digits},"note":"\\"${digits}\\\\","__proto__":[${digits},1.5]}`;
  const value = parseJson(text);
  expect(value.id).toEqual(new ExactNumber(digits));
  expect(stringifyJson(value)).toBe(text);
});

test("a number that a double holds stays a number", () => {
  expect(parseJson("[9007199254740991,0.30000000000000004,1e3,1.50]")).toEqual([
    Number.MAX_SAFE_INTEGER,
    0.1 + 0.2,
    1000,
    1.5,
  ]);
});

test("any whole number survives beside any text", () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.string({ unit: "binary" }), (id, note) => {
      const [text, number] = parseJson(stringifyJson([note, id]));
      expect([text, BigInt(String(number))]).toEqual([note, id]);
    }),
    { seed: 7 },
  );
});

test.each([2 ** 53, Number.NaN, Infinity])("%s is refused by name", (id) => {
  expect(() => stringifyJson({ order_id: id })).toThrow(/^order_id is .* bigint/);
});

test("an exact number cannot smuggle in other JSON", () => {
  expect(() => new ExactNumber('1,"admin":true')).toThrow("is not a JSON number");
});
