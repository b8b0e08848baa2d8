/** What the example keeps across restarts. */
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

/**
 * By a resource's route, the version that a start last wrote and the values of its fields that hold
 * variables. The next start takes whatever differs from these for a user's change.
 */
export type Applied = Record<
  string,
  { version: number | undefined; variables: Record<string, unknown> }
>;

export interface Memory {
  /** A run keeps the URLs that it began with, so these ports must answer again after a restart. */
  shopPort?: number;
  testkitPort?: number;
  shopToken?: string;
  apiKey?: string;
  webhookSecret?: string;
  applied?: Applied;
}

export function recall(file: string): Memory {
  if (!existsSync(file)) return {};
  try {
    return { ...JSON.parse(readFileSync(file, "utf8")) };
  } catch (error) {
    throw new Error(`${file} cannot be read (${error}); delete it to begin with a new tenant`);
  }
}

/** Readable by the owner alone, and never seen half written. */
export function writePrivate(file: string, text: string): void {
  writeFileSync(`${file}.new`, text, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}
