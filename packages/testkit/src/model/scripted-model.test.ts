import OpenAI from "openai";
import { afterAll, describe, expect, test } from "vitest";
import {
  call,
  cut,
  errorFrame,
  httpError,
  refusal,
  sequence,
  stalled,
  startTestkit,
  text,
  together,
  truncated,
} from "../index.ts";

const kit = await startTestkit();
afterAll(kit.close);

const chat = new OpenAI({ baseURL: `${kit.url}/v1`, apiKey: "none", maxRetries: 0 }).chat
  .completions;
const user = { role: "user", content: "Hello" };
const asked = (id, name = "look", args = "{}") => ({
  role: "assistant",
  tool_calls: [{ id, type: "function", function: { name, arguments: args } }],
});
const answered = (id) => ({ role: "tool", tool_call_id: id, content: "" });
const offer = (name, rest = {}) => ({ type: "function", function: { name, ...rest } });
const strict = (parameters) => ({ tools: [offer("a", { strict: true, parameters })] });
const closed = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

const plain = (model, body = {}, options = {}) =>
  chat.create({ model: model.config.model, messages: [user], ...body }, options);
const streamed = (model, body = {}, options = {}) =>
  chat
    .stream(
      {
        model: model.config.model,
        messages: [user],
        stream_options: { include_usage: true },
        ...body,
      },
      options,
    )
    .finalChatCompletion();

describe.each([
  ["plain", plain],
  ["streamed", streamed],
])("%s, read by the official client", (_, ask) => {
  test("text, calls, usage and provider fields arrive as scripted", async () => {
    const model = kit.model([
      together("a😀b", call("pay", '{"n": 9007199254740993}', { id: "x" }), call("look", "{oops"), {
        usage: { input: 7, output: 3, cachedInput: 2 },
        extra: { reasoning_content: "hm" },
      }),
    ]);
    expect(await ask(model)).toMatchObject({
      usage: {
        prompt_tokens: 7,
        completion_tokens: 3,
        prompt_tokens_details: { cached_tokens: 2 },
      },
      choices: [
        {
          finish_reason: "tool_calls",
          message: {
            content: "a😀b",
            reasoning_content: "hm",
            tool_calls: [
              { id: "x", function: { name: "pay", arguments: '{"n": 9007199254740993}' } },
              { id: "call_0_1", function: { name: "look", arguments: "{oops" } },
            ],
          },
        },
      ],
    });
  });

  test("a sequence plays each ending and fault once", async () => {
    const model = kit.model(
      sequence(
        refusal("No."),
        truncated("Half"),
        httpError(429, { code: "slow_down", headers: { "retry-after": "3" } }),
        cut("Half"),
      ),
    );
    expect((await ask(model)).choices[0].message.refusal).toBe("No.");
    expect((await ask(model)).choices[0].finish_reason).toBe("length");
    const limited = await ask(model).catch((error) => error);
    expect([limited.code, limited.headers.get("retry-after")]).toEqual(["slow_down", "3"]);
    await expect(ask(model)).rejects.toThrow(/terminated/);
    await expect(ask(model)).rejects.toThrow(/no reply/);
  });
});

test("an error frame follows the content of a 200 stream", async () => {
  const model = kit.model([errorFrame("Half", { message: "Overloaded" })]);
  await expect(streamed(model)).rejects.toThrow("Overloaded");
});

test("a stalled stream sends its content and no ending", async () => {
  const stream = await plain(kit.model([stalled("Half")]), { stream: true });
  let content = "";
  for await (const { choices } of stream) {
    expect(choices[0].finish_reason).toBeNull();
    content += choices[0].delta.content ?? "";
    if (content === "Half") stream.controller.abort();
  }
  expect(content).toBe("Half");
});

test("a list is read by position, however often and in whatever order it is asked", async () => {
  const model = kit.model([
    "first",
    async ({ input, results }) => text(`${input} ${results.length}`),
  ]);
  const later = { messages: [user, asked("a"), answered("a")] };
  const replies = await Promise.all([plain(model, later), plain(model), plain(model, later)]);
  expect(replies.map((reply) => reply.choices[0].message.content)).toEqual([
    "Hello 1",
    "first",
    "Hello 1",
  ]);
  expect((await model.received(3)).headers.authorization).toBe("Bearer none");
});

test.each([
  [/Unanswered: a/, { messages: [user, asked("a")] }],
  [/Unanswered: a/, { messages: [user, asked("a"), user, answered("a")] }],
  [/duplicate tool call id/, { messages: [asked("a"), answered("a"), asked("a"), answered("a")] }],
  [/1 to 40/, { messages: [asked("a".repeat(41)), answered("a".repeat(41))] }],
  [/must answer an open call/, { messages: [user, answered("a")] }],
  [/must answer an open call/, { messages: [asked("a"), answered("a"), answered("a")] }],
  [/'a.b' does not match/, { messages: [asked("a", "a.b"), answered("a")] }],
  [/JSON object/, { messages: [asked("a", "look", "{oops"), answered("a")] }],
  [/content must be/, { messages: [{ role: "assistant", content: null }] }],
  [/non-empty/, { messages: [null] }],
  [/non-empty/, { tools: [] }],
  [/'a.b' does not match/, { tools: [offer("a.b")] }],
  [/duplicate tool name/, { tools: [offer("a"), offer("a")] }],
  [/not in 'tools'/, { tools: [offer("a")], tool_choice: offer("b") }],
  [/root/, strict({ type: "string" })],
  [/must include 'n'/, strict({ ...closed({ n: { type: "number" } }), required: [] })],
  [/false at #\/properties\/o/, strict(closed({ o: { type: "object" } }))],
  [/'oneOf'/, strict(closed({ l: { type: "array", items: { oneOf: [] } } }))],
  [/maximum context length is 100/, { messages: [{ role: "user", content: "a".repeat(404) }] }],
])("refuses with %s", async (reason, body) => {
  const model = kit.model(() => "fine", { contextWindow: 100 });
  await expect(plain(model, body)).rejects.toMatchObject({ status: 400 });
  expect(model.refusals).toEqual([expect.stringMatching(reason)]);
});

test("a property may be named like an unsupported keyword", async () => {
  const model = kit.model(["fine"]);
  await plain(model, strict(closed({ not: { type: ["string", "null"] } })));
  expect(model.refusals).toEqual([]);
});
