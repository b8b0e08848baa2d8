import { type Json, tryParseJson } from "@countersign/core";

/** The JSON of an answer, with or without a code fence around it; undefined if it is not JSON. */
export function readOutput(answer: string): Json | undefined {
  const text = answer.trim();
  const fenced = text.startsWith("```") && text.endsWith("```");
  const parsed = tryParseJson(fenced ? text.slice(3, -3).replace(/^json/i, "") : text);
  return parsed.ok ? parsed.value : undefined;
}
