import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { ExactNumber, SignatureError, verifyWebhook } from "./index.ts";

const secret = `whsec_${btoa("a secret of twenty-four!")}`;
const other = `whsec_${btoa("another of twenty-four!!")}`;
const body = '{"data":{"id":9007199254740993,"note":"é"}}';

function signed(at = new Date(), changes = {}) {
  const signatures = [other, secret].map((key) => new Webhook(key).sign("msg_1", at, body));
  const headers = {
    "Webhook-Id": "msg_1",
    "webhook-timestamp": String(Math.floor(at.getTime() / 1000)),
    "webhook-signature": signatures.join(" "),
    ...changes,
  };
  return { body, headers, secret };
}

test("what the reference library signs verifies, as text or bytes, under any given secret", async () => {
  const event = { data: { id: new ExactNumber("9007199254740993"), note: "é" } };
  const { headers } = signed();
  expect(await verifyWebhook(signed())).toEqual(event);
  const request = {
    body: Buffer.from(body),
    headers: new Headers(headers),
    secret: ["old", secret],
  };
  expect(await verifyWebhook(request)).toEqual(event);
});

test.each([
  ["another body", { ...signed(), body: `${body} ` }],
  ["another secret", { ...signed(), secret: "wrong" }],
  ["another id", signed(undefined, { "Webhook-Id": "msg_2" })],
  ["an old time", signed(new Date(Date.now() - 3_600_000))],
  ["a future time", signed(new Date(Date.now() + 3_600_000))],
  ["no time", signed(undefined, { "webhook-timestamp": "soon" })],
  ["no signature", signed(undefined, { "webhook-signature": undefined })],
  [
    "a malformed signature",
    signed(undefined, { "webhook-signature": `v1,${"_".repeat(43)}= v1,` }),
  ],
])("%s is refused", async (_, request) => {
  await expect(verifyWebhook(request)).rejects.toBeInstanceOf(SignatureError);
});

test("a parsed body or a missing secret is named as the caller's mistake", async () => {
  await expect(verifyWebhook({ ...signed(), body: {} })).rejects.toThrow("not parsed JSON");
  await expect(verifyWebhook({ ...signed(), secret: undefined })).rejects.toThrow(
    "secret is empty",
  );
});
