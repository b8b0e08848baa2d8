/** Request bodies are joined from pieces of JSON text, so that no message is serialised twice. */
import { type Json, type JsonObject, type ProviderData, stringifyJson } from "@countersign/core";
import type { Target, WireRequest } from "./adapter.ts";

/** Replaces empty text, which some providers refuse. */
export const EMPTY = "(empty)";

export function orEmpty(text: string): string {
  return /\S/.test(text) ? text : EMPTY;
}

/** Serialises with lone surrogates replaced: providers refuse them, which would block the thread. */
export function wireJson(value: unknown): string {
  const text = stringifyJson(value);
  if (!text.includes("\\ud")) return text;
  return text.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) =>
    found.length === 2 ? found : "\ufffd",
  );
}

/** Serialises `fields`, which must not be empty, and appends the non-empty JSON texts of `written`. */
export function joinBody(fields: object, written: Record<string, string>): string {
  let body = wireJson(fields).slice(0, -1);
  for (const [key, text] of Object.entries(written)) if (text) body += `,"${key}":${text}`;
  return `${body}}`;
}

export function toolList(tools: string, hosted: JsonObject[]): string {
  const members = [tools, ...hosted.map(wireJson)].filter(Boolean);
  return members.length > 0 ? `[${members.join(",")}]` : "";
}

/** Returns the model's `params`, without the tool options if the request has no tools. */
export function paramsFor({ model }: Target, request: WireRequest): JsonObject {
  if (request.tools || request.hostedTools.length > 0) return model.params ?? {};
  const { tool_choice, parallel_tool_calls, ...rest } = model.params ?? {};
  return rest;
}

export function withMember(list: Json | undefined, member: string): Json[] {
  return [...new Set([member, ...[list ?? []].flat()])];
}

export function ownData(
  providerData: ProviderData | undefined,
  { origin }: Target,
): Json | undefined {
  return providerData?.origin === origin ? providerData.data : undefined;
}
