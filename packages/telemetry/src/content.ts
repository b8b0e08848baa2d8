/** The GenAI conventions' opt-in attributes: what users, models and tools wrote. */
import { abbreviate, type PromptMessage, stringifyJson } from "@countersign/core";
import { type Call, outcomeOf } from "@countersign/gate";
import type { Attributes } from "@opentelemetry/api";
import type { ModelCall, Redact } from "./telemetry.ts";

/** Collectors refuse a batch of a few megabytes whole. */
const MAX_TEXT_CHARS = 8000;
const MAX_MESSAGES = 32;

/** Cut only after masking, or half a secret would pass. */
function shown(text: string, redact: Redact): string {
  return abbreviate(redact(text), MAX_TEXT_CHARS);
}

export function callContent(call: Call, redact: Redact): Attributes {
  const args = call.request.arguments;
  const outcome = outcomeOf(call);
  const result = outcome?.result ?? outcome?.error?.message;
  return {
    "gen_ai.tool.call.arguments": args ? shown(stringifyJson(args), redact) : undefined,
    "gen_ai.tool.call.result": result === undefined ? undefined : shown(result, redact),
  };
}

/** The input is what is new since the model last spoke: whole prompts would grow quadratically. */
export function modelContent({ prompt: { messages }, outcome, redact }: ModelCall): Attributes {
  const show = (text: string) => shown(text, redact);
  const system = messages.filter(({ role }) => role === "system");
  const fresh = messages
    .slice(messages.findLastIndex(({ role }) => role === "assistant") + 1)
    .filter(({ role }) => role !== "system")
    .slice(-MAX_MESSAGES);
  const attributes: Attributes = {
    "gen_ai.system_instructions": stringifyJson(system.map((message) => partOf(message, show))),
    "gen_ai.input.messages": stringifyJson(
      fresh.map((message) => ({ role: message.role, parts: [partOf(message, show)] })),
    ),
  };
  if (outcome.type !== "reply") return attributes;

  const { text, calls, finish } = outcome.reply;
  const parts = [
    ...(text ? [{ type: "text", content: show(text) }] : []),
    ...calls.slice(0, MAX_MESSAGES).map((call) => ({
      type: "tool_call",
      id: show(call.providerId),
      name: show(call.tool),
      arguments: show(call.arguments),
    })),
  ];
  const output = [{ role: "assistant", parts, finish_reason: finish }];
  return { ...attributes, "gen_ai.output.messages": stringifyJson(output) };
}

function partOf(message: PromptMessage, show: (text: string) => string) {
  return message.role === "tool"
    ? { type: "tool_call_response", id: message.callId, response: show(message.text) }
    : { type: "text", content: show(message.text) };
}
