import type { MessageResource } from "../api/resources.ts";
import type { Outcome } from "../call/call.ts";
import type { Opaque } from "../ports/model.ts";
import type { Json } from "../values/json.ts";

/** Replaces the messages before `cut` in the model's view. The messages themselves stay. */
export interface Compaction {
  cut: number;
  /** Positions before `cut` that are still shown: the task and the summary. */
  keep: number[];
  /** How much is shown of each result that was there at the time. */
  clip: number | null;
}

/** A result message's body is its call's outcome. */
export interface MessageBody extends Outcome {
  text?: string;
  value?: Json;
  /** A document's name; for instructions, whose they are. */
  name?: string;
  calls?: string[];
  opaque?: Opaque | undefined;
  /** For a notice that is given once: what it is about. */
  about?: string | undefined;
  compaction?: Compaction;
}

/** Who wrote a message. Only the service sets this. */
export type Author = Pick<MessageResource, "kind" | "source" | "authority" | "trust">;

export interface Message extends Author {
  id: string;
  runId: string;
  /** From 0, without gaps, within the thread. */
  position: number;
  /** The event whose content is `body`. */
  seq: number;
  callId?: string | undefined;
  /** How many characters of a result the model is shown. */
  shownChars?: number | undefined;
  createdAt: number;
  body: MessageBody;
}

const model = { source: "model", authority: "propose", trust: "untrusted" } as const;

export const AUTHORS = {
  developer: { kind: "instructions", source: "developer", authority: "instruct", trust: "trusted" },
  user: { kind: "input", source: "user", authority: "instruct", trust: "trusted" },
  outsider: { kind: "input", source: "user", authority: "none", trust: "untrusted" },
  parent: { kind: "input", ...model },
  document: { kind: "document", source: "document", authority: "none", trust: "untrusted" },
  model: { kind: "reply", ...model },
  discarded: { kind: "discarded", ...model, authority: "none" },
  /** The model's own words, which a notice refers to. */
  quotation: { kind: "document", ...model, authority: "none" },
  summary: { kind: "summary", ...model, authority: "none" },
  runtime: { kind: "notice", source: "runtime", authority: "instruct", trust: "trusted" },
} as const satisfies Record<string, Author>;

export function toolAuthor(kind: "result" | "document", trust: Author["trust"]): Author {
  return { kind, source: "tool", authority: "none", trust };
}

/** Written by a compaction, and shown only for as long as the latest compaction keeps it. */
export function isFromCompaction({ kind, body }: Message): boolean {
  return kind === "summary" || body.compaction !== undefined || body.about === "compaction";
}
