import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  canonicalJson,
  ExactNumber,
  MAX_JSON_DEPTH,
  parseJson,
  stringifyJson,
  tryParseJson,
} from "./json.ts";

const seeded = { seed: 5, numRuns: 1000 };
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

const anyText = fc.string({
  unit: fc.constantFrom(...'a1"\\\0\n:,]} é😀', "\ud83d", "\ude00", "\\u0031"),
});
const key = fc.oneof(
  anyText,
  fc.nat(20).map(String),
  fc.constantFrom("__proto__", "constructor", "toJSON", "4294967295", "-1"),
);
const number = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => JSON.stringify(n)),
  fc.bigInt().map(String),
  fc.bigInt({ min: 10n ** 20n, max: 10n ** 30n }).map((digits) => `0.${digits}1`),
);

/** A document as a list of tokens, which joined as they are make its shortest text. */
const { tokens } = fc.letrec((tie) => {
  const between = (open, parts, close) => [
    open,
    ...parts.flatMap((part, index) => (index > 0 ? [",", ...part] : part)),
    close,
  ];
  const scalar = fc.oneof(
    number,
    anyText.map((text) => JSON.stringify(text)),
    fc.constantFrom("null", "true", "false"),
  );
  const members = fc.uniqueArray(fc.tuple(key, tie("tokens")), { selector: ([name]) => name });
  return {
    tokens: fc.oneof(
      { maxDepth: 3 },
      scalar.map((token) => [token]),
      fc.array(tie("tokens"), { maxLength: 4 }).map((items) => between("[", items, "]")),
      members.map((all) =>
        between(
          "{",
          all.map(([name, value]) => [JSON.stringify(name), ":", ...value]),
          "}",
        ),
      ),
    ),
  };
});

describe("parseJson and stringifyJson", () => {
  it.each([
    "9007199254740993",
    "[-9007199254740993,0.10000000000000000001,1e400,1e-400]",
    '{"b":1,"2":2,"1":3}',
    '{"toJSON":1,"2":2,"1":3}',
    '{"__proto__":{"a":1},"1":{"__proto__":null}}',
    '"\\u0000 \\ud83d 😀 \\\\u0000"',
    nested(MAX_JSON_DEPTH),
  ])("give back %s", (text) => {
    expect(stringifyJson(parseJson(text))).toBe(text);
  });

  it("give back any document, whatever its white space, also inside another", () => {
    const property = fc.property(tokens, fc.constantFrom("", " ", "\r\n\t"), (parts, gap) => {
      const value = parseJson(gap + parts.join(gap) + gap);
      expect(stringifyJson({ in: [value], absent: undefined })).toBe(`{"in":[${parts.join("")}]}`);
    });
    fc.assert(property, seeded);
  });

  it("accept exactly what the built-in parser accepts, and read the same values", () => {
    const property = fc.property(tokens, fc.nat(), anyText, (parts, at, noise) => {
      const text = parts.toSpliced(at % parts.length, at % 2, noise).join("");
      const parsed = tryParseJson(text);
      if (parsed.ok) expect(JSON.parse(stringifyJson(parsed.value))).toEqual(JSON.parse(text));
      else expect(() => JSON.parse(text)).toThrow();
    });
    fc.assert(property, seeded);
  });

  it("use a plain number wherever a double holds the value", () => {
    expect(parseJson("[1.50,1e3,9007199254740991,0.30000000000000004]")).toEqual([
      1.5, 1000, 9007199254740991, 0.30000000000000004,
    ]);
    expect(parseJson("9007199254740992")).toBeInstanceOf(ExactNumber);
  });

  it("keep the last of two equal keys, and the place of an escaped one", () => {
    expect(stringifyJson(parseJson('{"2":1,"a":2,"2":3}'))).toBe('{"2":3,"a":2}');
    expect(stringifyJson(parseJson('{"a":1,"\\u0031":2}'))).toBe('{"a":1,"1":2}');
  });

  it("keep nothing of an earlier value under a repeated key", () => {
    const property = fc.property(tokens, tokens, (earlier, later) => {
      const text = `{"k":${earlier.join("")},"k":${later.join("")}}`;
      expect(stringifyJson(parseJson(text))).toBe(`{"k":${later.join("")}}`);
    });
    fc.assert(property, seeded);
  });

  it.each([
    ['{"b":1e400,"1":2e0}', '{"1":3,"b":4}'],
    ['{"toJSON":1,"1":0}', '{"toJSON":1e400,"0":0,"1":0}'],
    ['{"__proto__":{"b":0,"1":0}}', "{}"],
  ])("forget %s when its key is repeated with %s", (earlier, later) => {
    expect(stringifyJson(parseJson(`{"k":${earlier},"k":${later}}`))).toBe(`{"k":${later}}`);
  });

  it.each(['{"1":0}', '{"1":0,"2":0,"a":0}', '{"a":0,"01":0,"4294967295":0}'])(
    "add nothing to %s, whose order JavaScript keeps",
    (text) => expect(Reflect.ownKeys(parseJson(text))).toEqual(Object.keys(JSON.parse(text))),
  );

  it("set no prototype", () => {
    const value = parseJson('{"__proto__":{"admin":true},"1":0}');
    expect([value.admin, Object.getPrototypeOf(value)]).toEqual([undefined, Object.prototype]);
  });

  it.each([MAX_JSON_DEPTH + 1, 100_000])("refuse a nest of %i", (depth) => {
    expect(() => parseJson(nested(depth))).toThrow("nests deeper than 128");
  });
});

it("canonicalJson ignores the order of keys, and no digit", () => {
  const canonical = (text) => canonicalJson(parseJson(text));
  expect(canonical('{"b":[{"2":1,"1":2}],"a":1.0}')).toBe('{"a":1,"b":[{"1":2,"2":1}]}');
  expect(canonical("9007199254740993")).not.toBe(canonical("9007199254740992"));
});
