import { durationMs } from "@countersign/core";

const WAITS_MS = ["5s", "30s", "2m", "10m", "30m", "2h", "5h", "10h", "24h"].map(durationMs);
const MAX_RETRY_AFTER_MS = durationMs("1h");
const JITTER = 0.1;

/** How long to wait after this many attempts have failed; null to give up. */
export function retryDelayMs(attempts: number, retryAfter: string | undefined): number | null {
  const wait = WAITS_MS[attempts - 1];
  if (wait === undefined) return null;
  return Math.round(Math.max(wait * (1 + JITTER * Math.random()), askedMs(retryAfter)));
}

function askedMs(retryAfter = ""): number {
  const ms = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - Date.now();
  return Math.min(ms || 0, MAX_RETRY_AFTER_MS);
}
