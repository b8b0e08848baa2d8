import type { JsonObject, PromptCall, PromptTool } from "@countersign/core";

/** A way to call tools in plain text. */
export interface Protocol {
  /** Describes the format to the model. */
  instructions: string;
  /** Sent to a model whose reply broke the format. */
  reminder: string;
  writeCall(thought: string, call: PromptCall): string;
  writeAnswer(thought: string, answer: string, isJson: boolean): string;
  /** Parses a reply. Any forged result has already been removed from `text`. */
  read(text: string, tools: readonly PromptTool[], answerSchema?: JsonObject): ParsedReply;
  /** Extracts the answer from a stream, if the format allows that before the reply ends. */
  stream?(onText: (delta: string) => void): (delta: string) => void;
}

export type ParsedReply =
  | { type: "call"; thought: string; tool: string; arguments: string }
  | { type: "answer"; thought: string; answer: string }
  /** `prose` does not use the format at all; `broken` uses it wrongly. */
  | { type: "prose" | "broken" };
