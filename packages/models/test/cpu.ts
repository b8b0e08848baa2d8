/** CPU time per request of `askModel`, beside a bare request with the same bytes. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { modelSchema } from "@countersign/core";
import { createOutbound } from "@countersign/outbound";
import { sendByClient, sendDirectly } from "../src/http/client.ts";
import { askModel } from "../src/index.ts";
import { connectionTo, requestBody } from "../src/request.ts";
import { APIS, wholeText } from "./apis.ts";

const ROUNDS = 5;
const REQUESTS = 2000;
const CONCURRENCY = 20;

function serve() {
  const api = APIS.chat_completions;
  const turn = { calls: [["tool_1", '{"id":12345}']], usage: true };
  const plain = wholeText(api, turn);
  const frame = (event) => `data: ${event === "[DONE]" ? event : JSON.stringify(event)}\n\n`;
  const streamed = api.events(turn).map(frame).join("");
  const server = createServer((request, response) => {
    request.resume().on("end", () => response.end(request.url.includes("sse") ? streamed : plain));
  });
  server.listen(0, "127.0.0.1", () => process.send(server.address().port));
  process.on("disconnect", () => process.exit());
}

/** Ten tools, and ten steps already taken. */
function examplePrompt() {
  const parameters = { type: "object", properties: { id: { type: "integer" } }, required: ["id"] };
  const numbers = [...Array(10).keys()];
  const steps = numbers.flatMap((n) => [
    { role: "assistant", text: "", calls: [{ id: `c${n}`, tool: "tool_1", arguments: "{}" }] },
    { role: "tool", callId: `c${n}`, tool: "tool_1", text: "result ".repeat(30), isError: false },
  ]);
  const system = { role: "system", text: "Be careful. ".repeat(100) };
  return {
    messages: [system, { role: "user", text: "Go" }, ...steps],
    tools: numbers.map((n) => ({ name: `tool_${n}`, description: "Does a thing.", parameters })),
    hostedTools: [],
  };
}

async function microsecondsEach(send) {
  const before = process.cpuUsage();
  const lanes = Array.from({ length: CONCURRENCY }, async () => {
    const { signal } = new AbortController();
    for (let sent = 0; sent < REQUESTS / CONCURRENCY; sent++) await send(signal);
  });
  await Promise.all(lanes);
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / REQUESTS);
}

function casesFor(outbound, base) {
  const prompt = examplePrompt();
  const secrets = ["sk-0123456789abcdef"];
  const modelAt = (path, stream) =>
    modelSchema.parse({ base_url: base + path, model: "m", api_key: { secret: "key" }, stream });
  const asking = (model) => async (signal) => {
    const options = { outbound, model, prompt, secret: () => secrets[0], secrets, signal };
    const outcome = await askModel({ ...options, onText() {} });
    if (outcome.type === "failure") throw new Error(outcome.failure.message);
  };
  const body = requestBody(connectionTo(modelAt("/plain", false)), prompt);
  const request = { url: base, method: "POST", headers: {}, body, timeoutMs: 10_000 };
  const draining = (send) => async (signal) => {
    for await (const _ of (await send(outbound, { ...request, signal })).body);
  };
  console.log(`Request body: ${body.length} bytes`);
  return {
    "outbound.request": (signal) => outbound.request({ ...request, signal }),
    "outbound.stream": draining(sendDirectly),
    "the openai client over it": draining(sendByClient),
    "askModel, plain": asking(modelAt("/plain", false)),
    "askModel, streamed": asking(modelAt("/sse", true)),
  };
}

async function measure() {
  const provider = fork(process.argv[1], ["serve"]);
  const [port] = await once(provider, "message");
  const outbound = createOutbound({ allowPrivate: ["127.0.0.1"] });
  const cases = Object.entries(casesFor(outbound, `http://127.0.0.1:${port}`));
  const times = cases.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, [, send]] of cases.entries())
      times[index].push(await microsecondsEach(send));
  }
  for (const [index, [name]] of cases.entries()) {
    const warm = times[index].slice(1).sort((a, b) => a - b);
    console.log(`${name}: ${warm[ROUNDS >> 1]} µs (${warm[0]} to ${warm.at(-1)})`);
  }
  await outbound.close();
  provider.disconnect();
}

if (process.argv[2] === "serve") serve();
else await measure();
