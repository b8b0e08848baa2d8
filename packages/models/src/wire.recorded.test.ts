import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { askPieces, splitAt, status, useProvider } from "../test/provider.ts";
import { recording } from "../test/recordings.ts";

const ask = useProvider();
const files = readdirSync(recording("wire"), { recursive: true }).filter((file) =>
  file.endsWith(".json"),
);

/** The recordings give an error's words; its class is our reading of them. */
const CAUSES = {
  "795c416b": "rejected",
  "426e280b": "overflow",
  "9a175d06": "bad_call",
  "2b6b00db": "bad_call",
  "523a4603": "rejected",
  "258330a8": "unavailable",
  "6cb65664": "rejected",
  cfcddc33: "overflow",
  c39351f4: "rejected",
  fdcda10d: "overflow",
  "56eb6fc8": "rejected",
  "969faf22": "overflow",
  "697b332f": "unavailable",
  dd8e961d: "overflow",
  "97d8c708": "rejected",
  d06665aa: "rejected",
};

function check(file, { api, body, quirks, expect: expected }, { reply, failure, deltas }) {
  if (expected.error) {
    expect(failure.cause).toBe(CAUSES[file.slice(-13, -5)]);
    if (failure.cause !== "bad_call") expect(failure.message).toContain(expected.error.message);
    return;
  }
  const refused = quirks.includes("refusal");
  const cut = ["length", "max_tokens", "incomplete"].includes(expected.finish);
  expect(reply.finish).toBe(refused ? "refusal" : cut ? "length" : "stop");
  expect(reply.text).toBe(refused ? JSON.parse(body).choices[0].message.refusal : expected.text);
  if (file.includes("-sse-")) expect(deltas.join("")).toBe(expected.text);
  // Anthropic sends arguments as an object, so their layout is not the provider's.
  const read = (text) => (api === "anthropic_messages" ? JSON.parse(text) : text);
  expect(reply.calls.map((call) => [call.providerId, call.tool, read(call.arguments)])).toEqual(
    expected.tool_calls.map((call) => [call.id, call.name, read(call.arguments)]),
  );
}

test("all recordings are there", () => expect(files).toHaveLength(79));

test.each(files)("%s", async (file) => {
  const recorded = JSON.parse(readFileSync(recording("wire", file), "utf8"));
  const options = { model: { api: recorded.api } };
  const headers = recorded.content_type ? { "content-type": recorded.content_type } : {};
  check(file, recorded, await ask(status(recorded.status, recorded.body, headers), options));
  const bytes = Buffer.from(recorded.body);
  const points = fc.array(fc.nat(), { minLength: 1, maxLength: 300, size: "max" });
  const property = fc.asyncProperty(points, async (cuts) =>
    check(file, recorded, await askPieces(splitAt(bytes, cuts), options, recorded.status)),
  );
  await fc.assert(property, { seed: 79, numRuns: 25 });
});
