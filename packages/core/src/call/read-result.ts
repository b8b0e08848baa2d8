/** The built-in that pages and searches a result too long to be shown whole. */
import { type Tool, withToolDefaults } from "../config/tool.ts";
import type { JsonObject } from "../values/json.ts";
import { clip } from "../values/text.ts";
import { type Call, failure, type Outcome } from "./call.ts";

export const READ_RESULT = "read_result";

const CONTEXT_CHARS = 200;

export const readResultTool: Tool = withToolDefaults({
  description:
    "Reads more of a tool result that was cut short: a page from an offset, or the passages that hold a text.",
  parameters: {
    type: "object",
    properties: {
      call_id: { type: "string", description: "The id given in the result that was cut" },
      offset: { type: "integer", minimum: 0, description: "The character to start from" },
      query: { type: "string", description: "Text to search for, in any case" },
    },
    required: ["call_id"],
    additionalProperties: false,
  },
  // Never executed: the gate answers it from the thread.
  executor: { type: "client" },
  effect: "read",
  // What it returns has already tainted the thread, if it was going to.
  trust: "trusted",
});

/** A call of the thread, by the id that the model was shown or by its own. */
export function findShown(calls: readonly Call[], id: unknown): Call | undefined {
  return calls.find((call) => call.shownId === id || call.id === id);
}

export function readResult(source: Call | undefined, args: JsonObject, pageChars: number): Outcome {
  const text = source?.outcome?.result ?? source?.outcome?.error?.message;
  if (text === undefined) return failure("tool_error", "No call with that call_id has a result.");
  const offset = Number(args.offset ?? 0);
  const { query } = args;
  return {
    result:
      typeof query === "string" && query
        ? search(text, query, offset, pageChars)
        : page(text, offset, pageChars),
  };
}

function page(text: string, offset: number, pageChars: number): string {
  if (offset >= text.length) return `[The result has only ${text.length} characters.]`;
  const part = clip(text.slice(offset), Math.max(2, pageChars));
  const end = offset + part.length;
  const more = end < text.length ? `next offset ${end}` : "end of result";
  return `${part}\n[Characters ${offset} to ${end} of ${text.length}; ${more}.]`;
}

function search(text: string, query: string, offset: number, pageChars: number): string {
  const pattern = new RegExp(clip(query, 500).replace(/[^\w\s]/g, "\\$&"), "gi");
  const passages: string[] = [];
  let room = pageChars;
  pattern.lastIndex = offset;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (room <= 0) return `${passages.join("\n")}\n[More matches from offset ${match.index}.]`;
    const from = Math.max(0, match.index - CONTEXT_CHARS);
    const end = pattern.lastIndex + CONTEXT_CHARS;
    const passage = `[At offset ${from}] ${text.slice(from, end)}`;
    // A match that the passage ends in the middle of is still to be found.
    pattern.lastIndex = Math.max(pattern.lastIndex, end - match[0].length + 1);
    passages.push(passage);
    room -= passage.length;
  }
  return passages.join("\n") || "[No match.]";
}
