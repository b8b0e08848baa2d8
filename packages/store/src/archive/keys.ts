/** How the archive's inverted index is laid out. All of this is stored. */
import type { SeenIn } from "@countersign/core";

/** A search reads one bucket of each segment. */
export const BUCKETS = 32;

/** The kinds of source. A posting is an entry's number times their count, plus the index of its kind. */
export const KINDS: (SeenIn | "stores")[] = ["user", "stores", "trusted", "untrusted"];
export const STORES = KINDS.indexOf("stores");

/** The line breaks let a search tell a whole argument from a part of one. */
export const askedBytes = (asked: string) => utf16(`\n${asked}\n`);
export const utf16 = (text: string) => Buffer.from(text, "utf16le");
