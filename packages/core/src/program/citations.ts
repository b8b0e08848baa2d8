/** Checks that every `{call_id, quote}` in an output quotes what that call returned. */
import type { Call } from "../call/call.ts";
import { findShown, READ_RESULT } from "../call/read-result.ts";
import { isJsonObject, type Json, jsonOrText } from "../values/json.ts";
import { abbreviate } from "../values/text.ts";
import { readOutput } from "./output.ts";

const MAX_CITATIONS = 200;

interface Citation {
  call_id: Json;
  quote: Json;
}

export function checkCitations(output: Json, calls: readonly Call[]) {
  const citations = citationsIn(typeof output === "string" ? (readOutput(output) ?? null) : output);
  if (citations.length > MAX_CITATIONS) {
    return { checked: [], faults: [`Cite at most ${MAX_CITATIONS} passages.`] };
  }
  const texts = new Map<Call, string[]>();
  const checked = citations.map((citation) => {
    const call = sourceOf(calls, citation.call_id);
    if (call && !texts.has(call)) texts.set(call, textsOf(call));
    const quote = typeof citation.quote === "string" ? squeeze(citation.quote) : "";
    const found =
      quote !== "" && (call ? texts.get(call) : [])?.some((text) => text.includes(quote));
    return { ...citation, tool_call_id: call?.id ?? null, found: found ?? false };
  });
  const faults = checked
    .filter(({ found }) => !found)
    .slice(0, 10)
    .map(({ call_id, quote, tool_call_id }) => {
      const id = abbreviate(JSON.stringify(call_id), 80);
      if (!tool_call_id) return `No call with the id ${id} has a result to quote.`;
      return `The quote ${abbreviate(JSON.stringify(quote), 200)} is not in the result of ${id}.`;
    });
  return { checked, faults };
}

/** A page of a result stands for the result. Imported history was never fetched here, so it is no evidence. */
function sourceOf(calls: readonly Call[], id: Json): Call | undefined {
  const cited = findShown(calls, id);
  const call = (cited?.tool === READ_RESULT && findShown(calls, cited.arguments?.call_id)) || cited;
  return call?.status === "succeeded" && call.requestedBy !== "history" ? call : undefined;
}

function citationsIn(value: Json): Citation[] {
  if (Array.isArray(value)) return value.flatMap(citationsIn);
  if (!isJsonObject(value)) return [];
  const { call_id, quote } = value;
  const inner = Object.values(value).flatMap(citationsIn);
  return call_id !== undefined && quote !== undefined ? [{ call_id, quote }, ...inner] : inner;
}

/** The result as it was written, and each string in it with JSON's escapes undone. */
function textsOf(call: Call): string[] {
  const result = call.outcome?.result ?? "";
  return [result, ...stringsIn(jsonOrText(result))].map(squeeze);
}

function stringsIn(value: Json): string[] {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || isJsonObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
