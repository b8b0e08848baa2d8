/** Calls and messages do not copy what was written: they point to the event whose content holds it. */
import { parseStored } from "./json.ts";

/** The content of a run's event, parsed; empty if it has been erased. */
export type ContentOf = <T>(runId: string, seq: number) => Partial<T>;

export interface ContentRow {
  run_id: string;
  seq: number;
  body: string;
}

export function contentReader(rows: ContentRow[]): ContentOf {
  const texts = new Map(rows.map((row) => [`${row.run_id}/${row.seq}`, row.body]));
  const parsed = new Map<string, object>();
  return (runId, seq) => {
    const key = `${runId}/${seq}`;
    const content = parsed.get(key) ?? parseStored<object>(texts.get(key) ?? "{}");
    parsed.set(key, content);
    return content;
  };
}
