import type { JsonObject, PromptCall, PromptTool } from "@countersign/core";

/** A way to call tools in plain text. */
export interface Protocol {
  /** The format, as the model is told it. */
  instructions: string;
  /** Said to a model that broke the format. */
  reminder: string;
  writeCall(thought: string, call: PromptCall): string;
  writeAnswer(thought: string, answer: string, isJson: boolean): string;
  /** `text` has already been cut where a forged result began. */
  read(text: string, tools: readonly PromptTool[], answerSchema?: JsonObject): Reading;
  /** Picks the answer out of a stream, where the format allows that before the end. */
  stream?(onText: (delta: string) => void): (delta: string) => void;
}

export type Reading =
  | { type: "call"; thought: string; tool: string; arguments: string }
  | { type: "answer"; thought: string; answer: string }
  /** `prose` shows no trace of the format; `broken` tried it and failed. */
  | { type: "prose" | "broken" };
