import { expect, it } from "vitest";
import { createRedactor } from "./redact.ts";

const secret = 'tok/en+"ü" 0123456789';
const redact = createRedactor([secret, "tok/en", "ab"]);

it.each([
  secret,
  JSON.stringify(secret).slice(1, -1),
  'tok\\/en+\\"ü\\" 0123456789',
  'tok/en+\\"\\u00fc\\" 0123456789',
  encodeURIComponent(secret),
  Buffer.from(secret).toString("base64"),
])("masks %s whole", (form) => expect(redact(`<${form}>`)).toBe("<[redacted]>"));

it.each(["u:", "us:", "use:"])("masks a secret encoded after %s", (user) => {
  const shown = redact(Buffer.from(user + secret).toString("base64"));
  expect(shown.replace("[redacted]", "").length).toBeLessThanOrEqual(12);
});

it("leaves other text alone", () => expect(redact("about a token")).toBe("about a token"));
