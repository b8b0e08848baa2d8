import { expect, it } from "vitest";
import { createRedactor } from "./redact.ts";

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
