/** Runs a text protocol around any adapter, which sees a conversation without tools. */
import type { Prompt, Reply } from "@countersign/core";
import { json } from "./json.ts";
import { cutForged, RESULT_LABEL, unfence } from "./labels.ts";
import type { Protocol } from "./protocol.ts";
import { react } from "./react.ts";
import { rendererFor, turnOpaque } from "./render.ts";

const PROTOCOLS = { react, json };

export interface Question {
  prompt: Prompt;
  onText: ((delta: string) => void) | undefined;
  stop?: string;
}

export async function askInText(
  name: keyof typeof PROTOCOLS,
  { prompt, onText }: Question,
  ask: (question: Question) => Promise<Reply>,
): Promise<Reply> {
  const protocol = PROTOCOLS[name];
  let streamed = "";
  const hear = (delta: string) => {
    streamed += delta;
    onText?.(delta);
  };
  const raw = await ask({
    prompt: rendererFor(protocol)(prompt),
    onText: onText && protocol.stream?.(hear),
    stop: RESULT_LABEL,
  });
  const reply = decode(raw, protocol, prompt);
  const answered = !reply.malformed && reply.finish !== "refusal";
  if (answered && reply.text.length > streamed.length && reply.text.startsWith(streamed)) {
    onText?.(reply.text.slice(streamed.length));
  }
  return reply;
}

function decode(raw: Reply, protocol: Protocol, prompt: Prompt): Reply {
  const { opaque: inner, ...rest } = raw;
  if (raw.finish === "refusal") return { ...rest, calls: [] };
  const { kept, forged } = cutForged(raw.text);
  // What was cut short is then the forged part, and the part before it is whole.
  const base: Reply = { ...rest, calls: [], ...(forged && { forged, finish: "stop" }) };
  const reading = protocol.read(kept, prompt.tools, prompt.outputSchema);
  if (reading.type === "call") {
    const call = { providerId: "", tool: reading.tool, arguments: reading.arguments };
    return { ...base, text: "", calls: [call], opaque: turnOpaque(reading.thought, inner) };
  }
  if (reading.type === "answer" && reading.answer.trim()) {
    const text = prompt.outputSchema ? unfence(reading.answer) : reading.answer;
    return { ...base, text, opaque: turnOpaque(reading.thought, inner) };
  }
  // With no tool on offer, as for a summary, prose can only be the answer.
  if (reading.type === "prose" && prompt.tools.length === 0 && kept.trim()) {
    return { ...base, text: kept.trim(), opaque: turnOpaque("", inner) };
  }
  return { ...base, text: kept, malformed: { reason: protocol.reminder } };
}
