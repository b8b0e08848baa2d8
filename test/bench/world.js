/**
 * The scripted model and the tool, in a process of their own. They share the machine with what is
 * measured, so they search the request's bytes and do not parse it.
 */
import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { answerOf, PIECES, TOOL } from "./workload.js";

const RESULT_BYTES = 1024;
// Random, so that no store can compress a result away.
const NOISE = randomBytes(1 << 20).toString("base64");

let counts = { model: 0, tool: 0, wrong: 0 };
const receipt = (job, step) => `recorded ${job} ${step};`;

function countOf(body, text) {
  let count = 0;
  for (let at = body.indexOf(text); at >= 0; at = body.indexOf(text, at + 1)) count++;
  return count;
}

function complete(body) {
  counts.model++;
  const at = body.indexOf("<job ");
  const [, job, steps] = /<job (\S+) (\d+)>/.exec(body.toString("latin1", at, at + 100));
  const step = countOf(body, "recorded ");
  if (step > 0 && body.lastIndexOf(receipt(job, step - 1)) < 0) counts.wrong++;
  const done = step === Number(steps);
  const call = {
    id: `call_${step}`,
    type: "function",
    function: { name: TOOL.name, arguments: JSON.stringify({ job, step }) },
  };
  const message = done
    ? { role: "assistant", content: answerOf(job, steps) }
    : { role: "assistant", content: null, tool_calls: [call] };
  return {
    id: "chatcmpl-bench",
    object: "chat.completion",
    created: 0,
    model: "scripted",
    choices: [{ index: 0, message, finish_reason: done ? "stop" : "tool_calls" }],
    usage: {
      prompt_tokens: body.length >> 2,
      completion_tokens: 20,
      total_tokens: (body.length >> 2) + 20,
    },
  };
}

/** Spreads the reply over the delay, in pieces of about a token. */
async function stream(response, completion, delayMs) {
  const {
    choices: [{ message, finish_reason }],
    usage,
    ...envelope
  } = completion;
  const head = `data: ${JSON.stringify({ ...envelope, object: "chat.completion.chunk" }).slice(0, -1)}`;
  const event = (choice) => `${head},"choices":[${JSON.stringify({ index: 0, ...choice })}]}\n\n`;
  const pieces = piecesOf(message);
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const delta of pieces) {
    response.write(event({ delta, finish_reason: null }));
    await delay(delayMs / PIECES);
  }
  response.write(event({ delta: {}, finish_reason }));
  response.end(`${head},"choices":[],"usage":${JSON.stringify(usage)}}\n\ndata: [DONE]\n\n`);
}

function piecesOf({ content, tool_calls: [call] = [] }) {
  const tokensOf = (text) => text.match(/.{1,4}/g);
  if (!call)
    return filled(
      tokensOf(content).map((token) => ({ content: token })),
      "reasoning",
    );
  const { name, arguments: args } = call.function;
  const parts = [
    { ...call, function: { name, arguments: "" } },
    ...tokensOf(args).map((token) => ({ function: { arguments: token } })),
  ];
  return filled(
    parts.map((part) => ({ tool_calls: [{ index: 0, ...part }] })),
    "content",
  );
}

/** Words before a call are text. Those before the answer are reasoning, so that it can be checked. */
function filled(pieces, field) {
  return [...Array(PIECES - pieces.length).fill({ [field]: " and" }), ...pieces];
}

function record(body) {
  counts.tool++;
  const { job, step } = JSON.parse(body);
  const from = (counts.tool * 7919) % (NOISE.length - RESULT_BYTES);
  const status = receipt(job, step);
  return { status, data: NOISE.slice(from, from + RESULT_BYTES - status.length - 23) };
}

const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const body = Buffer.concat(chunks);
    const [, kind, delayMs] = request.url.split("/");
    if (kind === "webhook") return response.end();
    if (kind === "stream") return stream(response, complete(body), Number(delayMs));
    const text = JSON.stringify(kind === "tool" ? record(body) : complete(body));
    const headers = {
      "content-type": "application/json",
      "content-length": Buffer.byteLength(text),
    };
    const send = () => response.writeHead(200, headers).end(text);
    if (Number(delayMs) > 0) setTimeout(send, Number(delayMs));
    else send();
  });
});

server.listen({ port: 0, host: "127.0.0.1", backlog: 8192 }, () => {
  process.send({ url: `http://127.0.0.1:${server.address().port}` });
});
process.on("message", () => {
  process.send(counts);
  counts = { model: 0, tool: 0, wrong: 0 };
});
process.on("disconnect", () => process.exit());
