import { isJsonObject, type Json, MAX_JSON_DEPTH, parseJson } from "@countersign/core";
import type { ErrorObject } from "ajv";
import { mapValues } from "./keywords.ts";

/** These only say that a subschema failed, and that failure is listed too. */
const SUMMARIES = new Set(["anyOf", "oneOf", "if"]);

/**
 * Models sometimes write a list or object as a string of JSON. Decodes such a string where the
 * schema wanted a container and no branch of it took a string. Returns `value` itself if none was.
 */
export function decodeContainers(value: Json, errors: ErrorObject[]): Json {
  const wanted = new Set<string>();
  const takesStrings = new Set<string>();
  for (const { keyword, instancePath, params } of errors) {
    if (keyword === "type" && /array|object/.test(String(params.type))) wanted.add(instancePath);
    if (keyword !== "type" && !SUMMARIES.has(keyword)) takesStrings.add(instancePath);
  }
  if (wanted.size === 0) return value;

  let changed = false;
  const walk = (node: Json, pointer: string, depth: number): Json => {
    const descend = (member: Json, key: string | number) =>
      walk(
        member,
        `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`,
        depth + 1,
      );
    if (Array.isArray(node)) return node.map(descend);
    if (isJsonObject(node)) return mapValues(node, descend);
    if (typeof node !== "string" || !wanted.has(pointer) || takesStrings.has(pointer)) return node;
    const container = parseContainer(node, Math.max(0, MAX_JSON_DEPTH - depth));
    changed ||= container !== undefined;
    return container ?? node;
  };
  const decoded = walk(value, "", 0);
  return changed ? decoded : value;
}

function parseContainer(text: string, maxDepth: number): Json | undefined {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text, maxDepth) : undefined;
  } catch {
    return undefined;
  }
}
