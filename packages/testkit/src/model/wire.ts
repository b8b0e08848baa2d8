/** Writes a scripted reply in the Chat Completions format, plain or streamed as the request asks. */
import type { ServerResponse } from "node:http";
import { sendJson } from "../http.ts";
import { type Completion, completionOf, type Reply } from "./replies.ts";
import { countTokens, type ModelRequest } from "./request.ts";

export function sendReply(response: ServerResponse, request: ModelRequest, reply: Reply): void {
  if (typeof reply === "object" && "status" in reply) {
    sendJson(response, reply.status, reply.body, reply.headers);
  } else if (request.body.stream) {
    sendStream(response, request, completionOf(reply));
  } else {
    sendPlain(response, request, completionOf(reply));
  }
}

function sendPlain(response: ServerResponse, request: ModelRequest, reply: Completion): void {
  const calls = wireCalls(request, reply);
  const message = {
    role: "assistant",
    content: reply.text ?? null,
    refusal: reply.refusal ?? null,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...reply.extra,
  };
  const body = JSON.stringify({
    ...envelope(request, "chat.completion"),
    choices: [{ index: 0, message, finish_reason: finishReason(reply) }],
    usage: wireUsage(request, reply),
  });
  response.setHeader("content-type", "application/json");
  if (!reply.fault) response.end(body);
  else if (reply.fault.type === "error") response.end(JSON.stringify({ error: reply.fault.error }));
  else leaveUnfinished(response, body.slice(0, -1), reply.fault.type);
}

function sendStream(response: ServerResponse, request: ModelRequest, reply: Completion): void {
  const head = envelope(request, "chat.completion.chunk");
  const chunk = (delta: object, finish_reason: string | null = null) =>
    frame({ ...head, choices: [{ index: 0, delta, finish_reason }] });
  const content = deltas(request, reply)
    .map((delta) => chunk(delta))
    .join("");
  response.setHeader("content-type", "text/event-stream");
  if (!reply.fault) {
    const usage = request.body.stream_options?.include_usage && wireUsage(request, reply);
    const usageFrame = usage ? frame({ ...head, choices: [], usage }) : "";
    response.end(`${content}${chunk({}, finishReason(reply))}${usageFrame}data: [DONE]\n\n`);
  } else if (reply.fault.type === "error") {
    response.end(content + frame({ error: reply.fault.error }));
  } else {
    leaveUnfinished(response, content, reply.fault.type);
  }
}

function leaveUnfinished(response: ServerResponse, written: string, how: "cut" | "stall"): void {
  response.write(written, () => {
    if (how === "cut") response.destroy();
  });
}

function deltas(request: ModelRequest, reply: Completion): object[] {
  return [
    { role: "assistant", ...reply.extra },
    ...halves(reply.text).map((content) => ({ content })),
    ...halves(reply.refusal).map((refusal) => ({ refusal })),
    ...wireCalls(request, reply).flatMap((call, index) => [
      { tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: "" } }] },
      ...halves(call.function.arguments).map((part) => ({
        tool_calls: [{ index, function: { arguments: part } }],
      })),
    ]),
  ];
}

/** Two pieces are enough to make a reader join them. A surrogate pair stays whole. */
function halves(text = ""): string[] {
  let middle = Math.ceil(text.length / 2);
  if ((text.codePointAt(middle - 1) ?? 0) > 0xffff) middle++;
  return [text.slice(0, middle), text.slice(middle)].filter(Boolean);
}

function wireCalls({ position }: ModelRequest, { calls = [] }: Completion) {
  return calls.map((call, index) => ({
    id: call.id ?? `call_${position}_${index}`,
    type: "function",
    function: { name: call.name, arguments: call.arguments },
    ...call.extra,
  }));
}

function wireUsage(request: ModelRequest, reply: Completion) {
  if (reply.usage === null) return undefined;
  const callTexts = (reply.calls ?? []).flatMap((call) => [call.name, call.arguments]);
  const usage = reply.usage ?? {
    input: request.tokens,
    output: countTokens([reply.text ?? "", reply.refusal ?? "", ...callTexts]),
  };
  return {
    prompt_tokens: usage.input,
    completion_tokens: usage.output,
    total_tokens: usage.input + usage.output,
    prompt_tokens_details: { cached_tokens: usage.cachedInput ?? 0 },
  };
}

function finishReason(reply: Completion): string {
  return reply.finish ?? (reply.calls?.length ? "tool_calls" : "stop");
}

function envelope({ body, position }: ModelRequest, object: string) {
  const created = Math.floor(Date.now() / 1000);
  return { id: `chatcmpl-scripted-${position}`, object, created, model: body.model };
}

function frame(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}
