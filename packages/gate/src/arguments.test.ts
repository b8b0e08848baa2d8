import { isJsonObject, stringifyJson } from "@countersign/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readArguments } from "./arguments.ts";

const seeded = { seed: 5, numRuns: 1000 };
const objectText = fc
  .dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4 })
  .map((value) => JSON.stringify(value));
const pieces = [...'{}[]":,\\ \n\0', '"a"', '"1"', "null", "-", "1e", "9007199254740993", "\ud83d"];

describe("readArguments", () => {
  it.each([
    ["", "{}"],
    [" \n", "{}"],
    ["null", "{}"],
    ['"{\\"id\\":9007199254740993}"', '{"id":9007199254740993}'],
    ["[]", "invalid_arguments"],
    ["9007199254740993", "invalid_arguments"],
    ['"text"', "invalid_arguments"],
    ['{"a":1}{"a":2}', "invalid_json"],
    ["{'a':1}", "invalid_json"],
  ])("reads %j as %s", (text, expected) => {
    const { value, refusal } = readArguments(text);
    expect(refusal?.error.code ?? stringifyJson(value)).toBe(expected);
  });

  it("gives an object, or a refusal that quotes nothing, for any text", () => {
    const messages = new Set();
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(...pieces) }),
      fc.json(),
    );
    const property = fc.property(text, (text) => {
      const { value, refusal } = readArguments(text);
      if (refusal) messages.add(refusal.error.message);
      else expect(isJsonObject(value)).toBe(true);
    });
    fc.assert(property, seeded);
    expect(messages.size).toBe(2);
  });

  it("reads any object as it was written, also when encoded twice", () => {
    const property = fc.property(objectText, (text) => {
      expect(stringifyJson(readArguments(text).value)).toBe(text);
      expect(stringifyJson(readArguments(JSON.stringify(text)).value)).toBe(text);
    });
    fc.assert(property, seeded);
  });

  it("never guesses the rest of an object that was cut short", () => {
    const property = fc.property(objectText, fc.nat(), (text, at) => {
      const { refusal } = readArguments(text.slice(0, 1 + (at % (text.length - 1))));
      expect(refusal.error.code).toBe("invalid_json");
    });
    fc.assert(property, seeded);
  });

  it("gets through a megabyte of nests, digits or escapes", () => {
    const many = (piece) => piece.repeat(1_000_000 / piece.length);
    expect(readArguments(`${many('{"a":')}1${"}".repeat(200_000)}`).refusal).toBeDefined();
    for (const inner of [many("9"), `1.${many("0")}1`, `"${many("\\\\")}"`, `"${many('\\"1')}"`]) {
      const text = `{"1":${inner}}`;
      expect(stringifyJson(readArguments(text).value) === text).toBe(true);
    }
  });
});
