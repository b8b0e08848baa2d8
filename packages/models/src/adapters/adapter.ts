import type {
  HostedTool,
  Json,
  JsonObject,
  Model,
  PromptMessage,
  Reply,
  TokenUsage,
} from "@countersign/core";
import type { Dialect } from "../dialect.ts";

/** One API's dialect: how to write a request and how to read the reply. */
export interface Adapter {
  path: string;
  /** Made once per model, so that it can keep the wire form of what it has written. */
  writer(target: Target): Writer;
  reader(onText: (delta: string) => void): Reader;
}

export interface Target {
  model: Model;
  dialect: Dialect;
  /** Only opaque fields that carry this origin may be sent. */
  origin: string;
}

interface WireTool {
  name: string;
  description: string;
  parameters: JsonObject;
  strict: boolean;
}

export type Turn = Exclude<PromptMessage, { role: "system" | "user" }> | UserTurn;
type UserTurn = { role: "user"; text: string };
export type AssistantTurn = Extract<PromptMessage, { role: "assistant" }>;

export interface WireRequest {
  /** A JSON string, or empty. */
  system: string;
  turns: Turn[];
  /** The definitions from `Writer.tool`, joined by commas. */
  tools: string;
  hostedTools: readonly HostedTool[];
  toolChoice: string | undefined;
  /** Already in strict form. */
  answerSchema: JsonObject | undefined;
  stop: string | undefined;
}

export interface Writer {
  tool(tool: WireTool): JsonObject;
  body(request: WireRequest): string;
}

/** Its methods throw `AttemptFailed` for a reply that is an error. */
export interface Reader {
  /** `finished` has its finish reason, though usage may follow; after `closed` nothing will. */
  state: "open" | "finished" | "closed";
  whole(body: JsonObject): void;
  event(event: JsonObject): void;
  draft(): Draft;
}

/** A reply in the provider's terms: tools by their wire names, and nothing redacted. */
export interface Draft {
  text: string;
  calls: DraftCall[];
  finish: Reply["finish"];
  /** Zero where the provider sent no count. */
  usage: TokenUsage;
  opaque: Json | undefined;
  hostedUses: { type: string; detail: Json }[];
  response: { id: string; model: string; finishReason: string };
}

export interface DraftCall {
  id: string;
  name: string;
  arguments: string;
  opaque?: Json | undefined;
}
