import type { Message } from "@countersign/agent";
import type { MessageBody } from "@countersign/core";
import { pick } from "es-toolkit";
import type { ContentOf } from "./content.ts";

export interface MessageRow extends Pick<Message, "kind" | "source" | "authority" | "trust"> {
  id: string;
  run_id: string;
  position: number;
  seq: number;
  call_id: string | null;
  shown_chars: number | null;
  created_at: Date | string;
}

export function decodeMessage(row: MessageRow, contentOf: ContentOf): Message {
  return {
    ...pick(row, ["id", "position", "seq", "kind", "source", "authority", "trust"]),
    runId: row.run_id,
    callId: row.call_id ?? undefined,
    shownChars: row.shown_chars ?? undefined,
    createdAt: new Date(row.created_at).getTime(),
    body: contentOf<MessageBody>(row.run_id, row.seq),
  };
}
