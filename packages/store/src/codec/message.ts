import type { Message } from "@countersign/agent";
import type { MessageBody } from "@countersign/core";
import type { ContentOf } from "./content.ts";

export interface MessageRow {
  id: string;
  run_id: string;
  position: number;
  seq: number;
  kind: Message["kind"];
  source: Message["source"];
  authority: Message["authority"];
  trust: Message["trust"];
  call_id: string | null;
  shown_chars: number | null;
  created_at: Date | string;
}

export function decodeMessage(row: MessageRow, contentOf: ContentOf): Message {
  const { id, position, seq, kind, source, authority, trust } = row;
  return {
    id,
    runId: row.run_id,
    position,
    seq,
    kind,
    source,
    authority,
    trust,
    callId: row.call_id ?? undefined,
    shownChars: row.shown_chars ?? undefined,
    createdAt: new Date(row.created_at).getTime(),
    body: contentOf<MessageBody>(row.run_id, seq),
  };
}
