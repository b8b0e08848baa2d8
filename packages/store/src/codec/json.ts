/**
 * All JSON that is stored passes through this folder, so the types in memory can change while the
 * stored format does not. The format has a version in the key `v`. Without one it is 1, which is the only one so far.
 */
import { MAX_JSON_DEPTH, parseJson, stringifyJson } from "@countersign/core";

export interface Codec<Value> {
  encode(value: Value): string;
  decode(text: string): Value;
}

export function parseStored<Stored>(text: string): Stored {
  // A stored value is wrapped in a few more levels than it came with.
  const stored = parseJson(text, 2 * MAX_JSON_DEPTH);
  const version = (stored as { v?: unknown } | null)?.v ?? 1;
  if (version !== 1) throw new Error(`A row is in stored format ${version}; upgrade Countersign`);
  return stored as Stored;
}

/** For a value that is stored as it is in memory. Changing its type changes the stored format. */
export function verbatim<Value>(): Codec<Value> {
  return { encode: stringifyJson, decode: parseStored };
}
