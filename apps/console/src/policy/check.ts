import { ApiError, type Client } from "@countersign/client";
import { useEffect, useState } from "react";
import { useSession } from "../api.ts";
import { locate, type Mark, type PolicyBody, readPolicy } from "./source.ts";

const TYPING_PAUSE_MS = 350;

export interface Check {
  text: string;
  marks: Mark[];
  /** Absent if the text has an error. */
  policy?: PolicyBody;
  /** Why it could not be checked. */
  error?: unknown;
}

/** The service's verdict on the text, once the typing pauses; until then, undefined. */
export function useCheck(text: string, mayWrite: boolean): Check | undefined {
  const { client } = useSession();
  const [latest, setLatest] = useState<Check>();
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const checked = await check(mayWrite ? client : undefined, text, stop.signal);
      if (!stop.signal.aborted) setLatest(checked);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [client, text, mayWrite]);
  return latest?.text === text ? latest : undefined;
}

async function check(
  client: Client | undefined,
  text: string,
  signal: AbortSignal,
): Promise<Check> {
  const read = readPolicy(text);
  if ("marks" in read) return { text, ...read };
  try {
    const result = await client?.config.apply(read, { dry_run: "true", signal });
    const warnings = result?.warnings.filter(({ path }) => path.startsWith("policy")) ?? [];
    return { text, ...read, marks: locate(text, warnings, "warning") };
  } catch (error) {
    const errors = error instanceof ApiError ? error.errors : [];
    if (errors.length > 0) return { text, marks: locate(text, errors, "error") };
    return { text, ...read, marks: [], error };
  }
}
