import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { APIS } from "../../test/apis.ts";
import { askPieces, splitAt, sse } from "../../test/provider.ts";

const RUNS = { seed: 5, numRuns: 200 };
const SECRET = "sk-sk-0123456789sk";
const points = fc.array(fc.nat(), { maxLength: 30 });

function* leaves(value) {
  for (const key of Object.keys(value)) {
    yield [value, key];
    if (typeof value[key] === "object" && value[key]) yield* leaves(value[key]);
  }
}

/** A bug in the reader would surface as a failure of the request itself. */
function expectClassified({ reply, failure }) {
  if (failure) expect(failure.message).not.toContain("The request to the provider failed");
  else expect(typeof reply.text).toBe("string");
}

describe.each(Object.entries(APIS))("%s", (name, api) => {
  const model = { api: name };
  const turn = { text: "Héllo 👋", reasoning: "hm", calls: [["a", '{"n":1}']], usage: true };

  test("where the bytes split changes nothing, and no delta shows a secret", () => {
    const forms = [SECRET, btoa(SECRET), "sk-", "s", "👋", "\n"];
    const texts = fc.array(fc.oneof(fc.constantFrom(...forms), fc.string()), { minLength: 1 });
    const property = fc.asyncProperty(texts, points, async (words, cuts) => {
      const bytes = Buffer.from(sse(api.events({ ...turn, text: words.join("") })));
      const options = { model, secrets: { key: SECRET } };
      const { reply, deltas } = await askPieces(splitAt(bytes, cuts), options);
      expect(reply).toEqual((await askPieces([bytes], options)).reply);
      expect(deltas.join("")).toBe(reply.text);
      expect(reply.text).not.toContain(SECRET);
    });
    return fc.assert(property, RUNS);
  });

  test("a stream cut anywhere before its finish is never a reply", async () => {
    const open = Buffer.from(sse(api.events(turn).slice(0, -api.closingEvents)));
    for (let end = 0; end <= open.length; end += 3) {
      const { failure } = await askPieces([open.subarray(0, end)], { model });
      expect(failure.cause).toBe("unavailable");
    }
  });

  test("any value in any field gives a reply or a classified failure", () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), { minLength: 1 });
    const property = fc.asyncProperty(changes, fc.boolean(), async (edits, streamed) => {
      const body = streamed ? api.events(turn) : api.whole(turn);
      const places = [...leaves(body)];
      for (const [at, value] of edits) {
        const [owner, key] = places[at % places.length];
        owner[key] = value;
      }
      expectClassified(await askPieces([streamed ? sse(body) : JSON.stringify(body)], { model }));
    });
    return fc.assert(property, RUNS);
  });

  test("any bytes give a reply or a classified failure", () => {
    const framing = fc.constantFrom("data: ", "event: error\n", "\n\n", "\r", "[DONE]", "error:");
    const pieces = fc.array(fc.oneof(framing, fc.uint8Array(), fc.json()));
    const property = fc.asyncProperty(pieces, fc.constantFrom(200, 400), async (body, status) =>
      expectClassified(await askPieces(body, { model }, status)),
    );
    return fc.assert(property, RUNS);
  });
});
