// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the files under test use this syntax
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringifyJson } from "@countersign/core";
import { afterAll, expect, test } from "vitest";
import { parseDocument, readDocument } from "./config-file.ts";

const folder = mkdtempSync(join(tmpdir(), "countersign-config-"));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (text, env = {}, file = "f.yaml") => parseDocument(text, file, env);
function saved(bytes) {
  writeFileSync(join(folder, "f.yaml"), bytes);
  return readDocument(join(folder, "f.yaml"));
}

const sample = "# note\nname: Café ☕\ntext: |\n  one\n  two\n";
const utf16 = () => Buffer.from(`\ufeff${sample}`, "utf16le");

test.each([
  ["a BOM", `\ufeff${sample}`],
  ["CRLF", sample.replaceAll("\n", "\r\n")],
  ["CR", sample.replaceAll("\n", "\r")],
  ["UTF-16LE", utf16()],
  ["UTF-16BE", utf16().swap16()],
  ["document markers", `---\n${sample}---\n`],
])("a file saved with %s reads the same", (_, bytes) => {
  expect(saved(bytes).value).toEqual({ name: "Café ☕", text: "one\ntwo\n" });
});

test("another encoding, or a missing file, is named as the cause", () => {
  expect(() => saved(Buffer.from(sample, "latin1"))).toThrow(/save it as UTF-8/);
  expect(() => readDocument(join(folder, "none"))).toThrow(/none: cannot be read.*no such file/);
});

test("JSON may have tabs, comments and trailing commas", () => {
  const text = '// note\n{\n\t"url": "http://a/*b*/", /* note\n */\n\t"list": [1, 2.5,],\n}';
  const { value, locate } = read(text, {}, "f.json");
  expect(value).toEqual({ url: "http://a/*b*/", list: [1, 2.5] });
  expect(locate("list")).toBe("f.json:5:2");
  expect(() => read('{"a": True}', {}, "f.json")).toThrow("f.json:1:7");
});

test("anchors and merges expand, and top-level x- keys go", () => {
  const { value } = read(`
x-a: &a { one: 1, two: 1, three: "\${UNSET}" }
x-b: &b { one: 2, four: 2 }
tool: { two: 3, <<: [*a, *b], three: 3, x-kept: *b }`);
  expect(value).toEqual({
    tool: { one: 1, two: 3, three: 3, four: 2, "x-kept": { one: 2, four: 2 } },
  });
});

test("a variable's value stays text and is not expanded again", () => {
  const env = { SECRET: 'a: "b" # ${DIGITS} $&\n- c', DIGITS: "007", EMPTY: "" };
  const text = "a: ${SECRET}\nb: ${DIGITS}\nc: ${EMPTY:-http://x:1}/${NO:-}\nd: $${DIGITS} $5";
  expect(read(text, env).value).toEqual({
    a: env.SECRET,
    b: "007",
    c: "http://x:1/",
    d: "${DIGITS} $5",
  });
});

test("numbers keep their digits, and keys their order and spelling", () => {
  const text = "z: [9007199254740993, 0.1234567890123456789, +.5, 1., 0x10, 1e3]\n1.0: no\n2: ~";
  expect(stringifyJson(read(text).value)).toBe(
    '{"z":[9007199254740993,0.1234567890123456789,0.5,1,16,1000],"1.0":"no","2":null}',
  );
});

test("an error's path leads to its line, through dotted names, lists and merges", () => {
  const { explain, locate } = read(
    "x-base: &base\n  timeout: 5\ntools:\n  crm.find:\n    <<: *base\n    key:\n      - a\n      - b",
  );
  expect(locate("tools.crm.find.key.1")).toBe("f.yaml:8:9");
  expect(locate("tools.crm.find.timeout")).toBe("f.yaml:2:3");
  expect(locate("agents.a")).toBe("f.yaml:1:1");
  expect(explain({ path: "tools.crm.find.executor", message: "is required" })).toBe(
    "f.yaml:4:3: tools.crm.find.executor: is required",
  );
});

const bomb = Array.from({ length: 9 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`);

test.each([
  ["a: 1\na: 2", /^f.yaml:2:1: Map keys must be unique/],
  ["a:\n\tb: 1", /^f.yaml:2:1: Tabs/],
  ["a: !include b", /^f.yaml:1:4: Unresolved tag/],
  ["a: ${ONE}\nb: ${TWO}", /^f.yaml:1:4: a: .* ONE is not set.*\nf.yaml:2:4: b: .* TWO is not set/],
  ["a: ${ONE-b}", /^f.yaml:1:4: a: expected/],
  ["a: ${ONE:-${TWO:-b}}", /^f.yaml:1:4: a: expected/],
  ["a:\n  b:\u00a01", /^f.yaml:2:3: has a no-break space/],
  ["a:\n\u00a0\u00a0b: 1", /^f.yaml:2:1: has a no-break space/],
  ["a: .inf", /^f.yaml:1:4: a: is no JSON value/],
  ["a: *b", /^f.yaml:1:4: no anchor &b/],
  ["a: &a [*a]", /holds itself/],
  ["a: &a { <<: *a }", /holds itself/],
  ["a: { <<: 1 }", /takes a mapping/],
  [`l0: &l0 a\n${bomb.join("\n")}`, /too many values/],
  ["a: 1\n---\nb: 2", /^f.yaml:2:1: .* one document/],
  ["# nothing", /is empty/],
])("mistake %# is reported with its place and cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
