import {
  canonicalJson,
  isJsonObject,
  type Json,
  type JsonObject,
  jsonOrText,
  stringifyJson,
} from "@countersign/core";

/** A tool result as one text. Where text and structured content say different things, both are kept. */
export function resultText({ content, structuredContent: structured }: JsonObject): string {
  const text = [content ?? []].flat().map(partText).join("\n");
  if (structured === undefined || structured === null) return text;
  if (text === "") return stringifyJson(structured);
  if (canonicalJson(jsonOrText(text)) === canonicalJson(structured)) return text;
  return stringifyJson({ content: text, structured_content: structured });
}

function partText(part: Json): string {
  if (!isJsonObject(part)) return stringifyJson(part);
  const inner = isJsonObject(part.resource) ? part.resource : part;
  if (typeof inner.text === "string") return inner.text;
  if (!("data" in inner || "blob" in inner)) return stringifyJson(part);
  // Base64 would fill a model's context and tell it nothing.
  return `[${[part.type, inner.mimeType, inner.uri].filter(Boolean).join(" ")}: binary content left out]`;
}
