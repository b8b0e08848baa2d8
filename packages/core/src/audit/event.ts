import { hash } from "node:crypto";
import { canonicalJson } from "../values/json.ts";
import type { EventType } from "./payloads.ts";

/** What someone wrote, as JSON text. Erasing it and its salt leaves a digest that tells nothing. */
export interface Content {
  salt: string;
  body: string;
}

export interface RunEvent {
  seq: number;
  type: EventType;
  at: string;
  /** Canonical JSON. Ids, codes and counts only: it is never erased. */
  data: string;
  digest: string | null;
  hash: string;
  content: Content | null;
}

export function sha256(text: string): string {
  return hash("sha256", text);
}

export function digestOf(content: Content): string {
  return sha256(`${content.salt}\n${content.body}`);
}

/** A short, stable stand-in for a value, whatever the order of its keys. */
export function fingerprint(value: unknown): string {
  return sha256(canonicalJson(value));
}

type Link = Pick<RunEvent, "seq" | "at" | "data" | "digest"> & { type: string };

/** The hash of an event, given the one before it. A chain starts from its run's id. */
export function chainHash(previous: string, { seq, type, at, data, digest }: Link): string {
  return sha256(`${previous}\n${seq}\n${type}\n${at}\n${data}\n${digest ?? ""}`);
}
