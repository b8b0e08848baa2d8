/** The client against replies that a healthy service does not give. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, ConnectionError, createClient } from "./index.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const RUN = { agent: "a", input: "Go." };
const json =
  (body, status = 200, headers = {}) =>
  () =>
    Response.json(body, { status, headers });
const problem = (status, code, headers) => json({ code, detail: code }, status, headers);
const dropped = () => Promise.reject(new TypeError("fetch failed"));
const silent = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
const sse =
  (events, tail = "") =>
  () =>
    new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("") + tail, {
      headers: { "content-type": "text/event-stream" },
    });

/** Plays one reply per request, and the last from then on. */
function scripted(...replies) {
  const requests = [];
  const fetch = async (url, init) => {
    requests.push({ url: url.replace("http://127.0.0.1:1", ""), at: Date.now(), ...init });
    return (replies[requests.length - 1] ?? replies.at(-1))(init);
  };
  return { client: createClient({ url: "http://127.0.0.1:1/", apiKey: "k", fetch }), requests };
}

async function outcome(promise) {
  let done = false;
  const settled = promise.catch((error) => error).finally(() => (done = true));
  while (!done) await vi.advanceTimersByTimeAsync(100);
  return settled;
}

test("a POST is retried under one key, never before Retry-After", async () => {
  const { client, requests } = scripted(
    dropped,
    problem(409, "idempotency_key_in_flight"),
    problem(429, "rate_limited", { "retry-after": "20" }),
    () => new Response("<html>", { status: 503 }),
    json({ id: "run_1" }),
  );
  expect(await outcome(client.runs.create(RUN))).toEqual({ id: "run_1" });
  await outcome(client.runs.create(RUN));
  const keys = requests.map(({ headers }) => headers["idempotency-key"]);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, true, false]);
  expect(requests[3].at - requests[2].at).toBeGreaterThanOrEqual(20_000);
});

test.each([
  [problem(409, "thread_busy"), { status: 409, code: "thread_busy" }],
  [problem(429, "cost_limit", { "retry-after": "3600" }), { retryAfterMs: 3_600_000 }],
  [() => new Response("<html>"), { code: "unexpected_reply" }],
  [() => Response.redirect("http://127.0.0.1:2/"), { status: 302, code: "unexpected_reply" }],
])("a lasting refusal is thrown at once: %#", async (reply, expected) => {
  const { client, requests } = scripted(reply);
  const error = await outcome(client.runs.create(RUN));
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject(expected);
  expect(requests).toHaveLength(1);
});

test("silence ends in an error that holds the key to send again", async () => {
  const { client, requests } = scripted(silent);
  const error = await outcome(client.runs.create(RUN, { retries: 1 }));
  expect(error).toBeInstanceOf(ConnectionError);
  expect(requests.map(({ headers }) => headers["idempotency-key"])).toEqual([
    error.idempotencyKey,
    error.idempotencyKey,
  ]);
});

test("an abort rejects with its reason, in a request or between two", async () => {
  for (const reply of [silent, problem(503, "unavailable", { "retry-after": "30" })]) {
    const { client, requests } = scripted(reply);
    const controller = new AbortController();
    setTimeout(() => controller.abort("enough"), 1000);
    expect(await outcome(client.me({ signal: controller.signal }))).toBe("enough");
    expect(requests).toHaveLength(1);
  }
});

test("a DELETE whose first reply was lost does not fail for having worked", async () => {
  const gone = problem(404, "not_found");
  expect(await outcome(scripted(dropped, gone).client.keys.revoke("k"))).toBeUndefined();
  expect(await outcome(scripted(gone).client.keys.revoke("k"))).toBeInstanceOf(ApiError);
});

test("ids and filters stay data, and a bad key is not quoted", async () => {
  const { client, requests } = scripted(json({ data: [], next_cursor: null }));
  await outcome(client.threads.get("a/../b?c#d"));
  await outcome(client.runs.list({ metadata: { "a&b": 9007199254740993n }, agent: undefined }));
  expect(await outcome(client.threads.delete(".."))).toMatchObject({ name: "CountersignError" });
  expect(requests.map(({ url }) => url)).toEqual([
    "/v1/threads/a%2F..%2Fb%3Fc%23d",
    "/v1/runs?metadata.a%26b=9007199254740993",
  ]);
  expect(() => createClient({ apiKey: "cs_se\ncret" })).toThrow(/^The API key must be printable/);
});

test("waiting outlasts held replies and an outage, but not one without end", async () => {
  const running = json({ id: "run_1", status: "running" });
  const done = { id: "run_1", status: "completed", ended_at: "now" };
  const { client } = scripted(...Array(6).fill(running), ...Array(9).fill(dropped), json(done));
  expect(await outcome(client.runs.createAndWait(RUN))).toEqual(done);
  const lost = scripted(running, dropped).client.runs.createAndWait(RUN);
  expect(await outcome(lost)).toBeInstanceOf(ConnectionError);
});

test("a stream cut within a frame resumes, and withdraws the text it broke", async () => {
  const delta = (text) => ({ type: "text.delta", data: { text } });
  const [started, replied, ended] = ["run.started", "model.replied", "run.completed"].map(
    (type, at) => ({ seq: at + 1, type }),
  );
  const { client, requests } = scripted(
    json({}),
    sse([started, delta("Do not")], 'data: {"seq":2,"ty'),
    json({}),
    sse([delta(" pay."), replied, delta("Next")]),
    json({ ended_at: "now" }),
    json({ data: [ended], next_cursor: null }),
  );
  const seen = [];
  const read = async () => {
    for await (const event of client.runs.events("run_1")) seen.push(event);
  };
  expect(await outcome(read())).toBeUndefined();
  const reset = { type: "text.reset", data: {} };
  expect(seen).toEqual([started, delta("Do not"), reset, replied, delta("Next"), ended]);
  expect(requests.flatMap(({ url }) => /after=(\d)/.exec(url)?.[1] ?? [])).toEqual(["0", "1", "2"]);
});
