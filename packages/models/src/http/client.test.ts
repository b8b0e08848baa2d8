import { createOutbound } from "@countersign/outbound";
import { Stream } from "openai/streaming";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { APIS, wholeText } from "../../test/apis.ts";
import { ask, askPieces, sse, status, turnsOf, useProvider, user } from "../../test/provider.ts";

const provider = useProvider();
const EVENTS = { "content-type": "text/event-stream; charset=utf-8" };
const streamed = (text) => status(200, text, EVENTS);
const leftOpen = (text, then) => (response) =>
  response.writeHead(200, EVENTS).write(text, () => then?.(response));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe.each(["chat_completions", "responses"])("%s", (name) => {
  const api = APIS[name];
  const model = { api: name };
  const hello = wholeText(api, { text: "Hello" });
  const events = api.events({ text: "Half a sentence" });
  const half = sse(events.slice(0, -api.closingEvents));
  const finished = sse(events.slice(0, events.length - api.closingEvents + 1));

  describe("the request", () => {
    test("carries the model's headers alone, whatever the host sets", async () => {
      vi.stubEnv("OPENAI_BASE_URL", "http://127.0.0.1/of-the-host");
      vi.stubEnv("OPENAI_ORG_ID", "of-the-host");
      vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-team: of-the-host\nauthorization: of-the-host");
      const headers = { "X-Team": "ours", "OpenAI-Project": "p" };
      const { request } = await provider(hello, { model: { ...model, api_key: "k", headers } });
      const { host, connection, "content-length": length, ...sent } = request.headers;
      expect(request.url).toMatch(/^\/v1\//);
      expect(sent).toEqual({
        accept: "text/event-stream, application/json",
        authorization: "Bearer k",
        "content-type": "application/json",
        "openai-project": "p",
        "user-agent": "countersign",
        "x-team": "ours",
      });
    });

    test.each(["", "/", "/v1//"])("keeps the query after %j as written", async (base) => {
      const query = "?a=1&a=2&flag&b=x+y%2fz:";
      const { request } = await provider(hello, { model, path: base + query });
      const path = name === "responses" ? "/responses" : "/chat/completions";
      expect(request.url).toBe(base.replace(/\/+$/, "") + path + query);
    });

    test("is not sent after an abort", async () => {
      const { failure, requests } = await provider(hello, { model, signal: AbortSignal.abort() });
      expect(failure.message).toBe("The request to the provider failed: the request was cancelled");
      expect(requests).toEqual([]);
    });

    test("to a blocked host is rejected, even if the error mentions a timeout", async () => {
      const outbound = createOutbound({ allowPrivate: [], resolve: async () => ["127.0.0.1"] });
      onTestFinished(() => outbound.close());
      const { port } = (await provider(hello, { model })).request.socket.address();
      const { failure } = await ask(outbound, `http://timeout.test:${port}`, { model });
      expect(failure.cause).toBe("rejected");
      expect(failure.message).toContain("timeout.test is not a public address");
    });
  });

  test("a response header outside Latin-1 is harmless", async () => {
    const answer = (response) =>
      response.socket.end(`HTTP/1.1 200 OK\r\nconnection: close\r\nx-note: 👋\r\n\r\n${hello}`);
    expect((await provider(answer, { model })).reply.text).toBe("Hello");
  });

  test.each([
    ["has no `error` key", status(429, { code: "insufficient_quota" })],
    ["is cut off", (r) => r.writeHead(429).write("insufficient_quota", () => r.destroy())],
    ["never ends", (r) => r.writeHead(429).write("insufficient_quota".padEnd(300_000))],
  ])("an error whose body %s is classified by that body", async (_, answer) => {
    expect((await provider(answer, { model })).failure.cause).toBe("rejected");
  });

  test.each([
    ["https://api.openai.com/v1", 1],
    ["https://x.openai.azure.com/openai/v1", 1],
    ["https://api.openai.com.example/v1", 0],
  ])("the client parses the stream of %s %i times", async (base_url, times) => {
    const parse = vi.spyOn(Stream, "fromSSEResponse");
    const options = { model: { ...model, base_url } };
    const { reply } = await askPieces([sse(events)], options, 200, EVENTS);
    expect(reply.text).toBe("Half a sentence");
    expect(parse).toHaveBeenCalledTimes(times);
  });

  describe("the client's stream", () => {
    const askOpenAi = (answer, options = {}) =>
      provider(answer, {
        ...options,
        host: "api.openai.com",
        model: { ...model, ...options.model },
      });

    test("gives the same reply as our own parser", async () => {
      const calls = [["find", '{"id":9007199254740993}']];
      const text = sse(api.events({ text: "Grüße 👋", reasoning: "hm", calls, usage: true }));
      const { reply, deltas } = await askOpenAi(streamed(text));
      const own = (await provider(streamed(text), { model })).reply;
      expect(reply).toEqual({
        ...own,
        providerData: { ...own.providerData, origin: expect.any(String) },
      });
      expect(reply.calls[0].arguments).toBe(calls[0][1]);
      expect(deltas.join("")).toBe("Grüße 👋");
    });

    test("is not used for a plain JSON reply", async () => {
      expect((await askOpenAi(hello)).reply.text).toBe("Hello");
    });

    test.each([
      ["ends early", streamed(half)],
      ["loses its connection", leftOpen(half, (response) => response.destroy())],
      ["stalls", leftOpen(half), { timeout: "200ms" }],
      ["holds a garbled event", streamed(`${half}data: {"a\n\n${sse(events)}`)],
      ["reports overload", streamed(half + sse([{ error: { type: "overloaded_error" } }]))],
      ["reports billing", streamed(half + sse([{ type: "error", code: "insufficient_quota" }]))],
      ["says too much", streamed(flood() + sse(api.events({})))],
    ])("fails as our own parser does when it %s", async (_, answer, fields = {}) => {
      const { failure } = await askOpenAi(answer, { model: fields });
      expect(failure).toBeDefined();
      expect(failure).toEqual((await provider(answer, { model: { ...model, ...fields } })).failure);
    });

    test("is no reply when it ends inside an event", async () => {
      expect((await askOpenAi(streamed(`${half}data: {"ty`))).failure).toEqual({
        cause: "unavailable",
        message: "The provider's stream ended before its reply did.",
      });
    });

    function flood() {
      const delta = "x".repeat(50_000);
      const event = { type: "response.output_text.delta", delta };
      return sse(Array(170).fill({ ...event, choices: [{ delta: { content: delta } }] }));
    }

    test("ends on an abort", async () => {
      const controller = new AbortController();
      const answer = leftOpen(half, () => controller.abort());
      const { failure } = await askOpenAi(answer, { signal: controller.signal });
      expect(failure.message).toContain("cancelled");
    });

    test("needs no clean close once it is finished, and leaves no socket open", async () => {
      for (const answer of [leftOpen(finished, (r) => r.destroy()), leftOpen(finished)]) {
        const { reply, request } = await askOpenAi(answer);
        expect(reply.text).toBe("Half a sentence");
        await expect.poll(() => request.socket.destroyed, { timeout: 10_000 }).toBe(true);
      }
    });

    test("is asked for again without a signature that it refuses", async () => {
      const { reply } = await askOpenAi(wholeText(api, { reasoning: "hm", calls: [["a", "{}"]] }));
      const error = { type: "invalid_request_error", message: "Bad encrypted content" };
      const messages = [user("Go"), ...turnsOf(reply)];
      const next = await askOpenAi([streamed(sse([{ error }])), hello], { messages });
      expect(next.reply.text).toBe("Hello");
    });
  });
});

test("an error after the finish reason fails the client's stream", async () => {
  const events = APIS.chat_completions.events({ text: "Hi" }).slice(0, -2);
  const answer = streamed(sse([...events, { error: { code: "insufficient_quota" } }]));
  expect((await provider(answer, { host: "api.openai.com" })).failure.cause).toBe("rejected");
});
