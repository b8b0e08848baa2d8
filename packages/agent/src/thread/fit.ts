/** Cuts texts to the room that a prompt has for them. */
import { abbreviate } from "@countersign/core";

/** What a text takes in a request: as JSON, in UTF-8. */
export function bytesOf(text: string): number {
  return Buffer.byteLength(JSON.stringify(text));
}

/** The highest cap under which the sizes add up to `room` at most; infinite if they fit as they are. */
export function fairShare(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

export function fitBytes(text: string, bytes: number): string {
  let fitted = text;
  // Characters differ in size, so one proportional cut may not be enough.
  for (let chars = text.length; chars > 0 && bytesOf(fitted) > bytes; ) {
    chars = Math.max(0, Math.floor((chars * bytes) / bytesOf(fitted)));
    fitted = abbreviate(text, chars);
  }
  return fitted;
}

export function newestThatFit(lines: string[], room: number): string[] {
  let from = lines.length;
  for (let used = 0; from > 0; from--) {
    used += bytesOf(lines[from - 1] ?? "");
    if (used > room) break;
  }
  return lines.slice(from);
}
