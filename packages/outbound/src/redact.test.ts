import fc from "fast-check";
import { expect, it } from "vitest";
import { createRedactor, createStreamRedactor } from "./redact.ts";

const secret = 'tok/en+"ü" 0123456789';
const redact = createRedactor([secret, "tok/en", "ab"]);

it.each([
  secret,
  JSON.stringify(secret).slice(1, -1),
  'tok\\/en+\\"ü\\" 0123456789',
  'tok/en+\\"\\u00fc\\" 0123456789',
  "tok/en\\u002B\\u0022\\u00FC\\u0022 0123456789",
  encodeURIComponent(secret),
  "tok/en%2B%22%C3%BC%22%200123456789",
  Buffer.from(secret).toString("base64"),
])("masks %s whole", (form) => expect(redact(`<${form}>`)).toBe("<[redacted]>"));

it.each(["u:", "us:", "use:"])("masks a secret encoded after %s", (user) => {
  const shown = redact(Buffer.from(user + secret).toString("base64"));
  expect(shown.replace("[redacted]", "").length).toBeLessThanOrEqual(12);
});

it("masks a secret whose padding is escaped", () =>
  expect(createRedactor(["c2VjcmV0IQ=="])("c2VjcmV0IQ\\u003d\\u003d")).toBe("[redacted]"));

it("leaves other text alone", () => expect(redact("about a token")).toBe("about a token"));

it("masks overlapping secrets as one, and adjacent ones apart", () => {
  const overlapping = createRedactor(["abcdef"], ["defghijk"]);
  expect(overlapping("<abcdefghijk> <abcdefabcdef>")).toBe("<[redacted]> <[redacted][redacted]>");
});

it("sees a secret that was added to a list that it has seen before", () => {
  const secrets = ["first secret"];
  createRedactor(secrets)("text");
  secrets.push("second secret");
  expect(createRedactor(secrets)("second secret")).toBe("[redacted]");
});

it("masks each of 1,000 long secrets, more than the matcher keeps states for", () => {
  const secrets = Array.from({ length: 1000 }, (_, n) => `sk-${`${n}x`.repeat(40)}`);
  expect(createRedactor(secrets)(secrets.join(""))).toBe("[redacted]".repeat(1000));
});

it("masks just what a search at each position finds, however the text is split", () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom("a", "b", "š"), minLength, maxLength });
  const list = fc.array(text(4, 7), { maxLength: 8 });
  const pieces = fc.array(text(0, 9), { maxLength: 30, size: "max" });
  const property = fc.property(list, list, pieces, (some, others, parts) => {
    const whole = parts.join("");
    let [expected, maskedTo] = ["", 0];
    for (let at = 0; at < whole.length; at++) {
      const here = [...some, ...others].filter((one) => whole.startsWith(one, at));
      if (at >= maskedTo) expected += here.length > 0 ? "[redacted]" : whole[at];
      maskedTo = Math.max(maskedTo, ...here.map((one) => at + one.length));
    }
    const stream = createStreamRedactor(some, others);
    expect(createRedactor(some, others)(whole)).toBe(expected);
    expect(parts.map(stream.push).join("") + stream.flush()).toBe(expected);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
