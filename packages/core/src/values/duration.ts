import { z } from "zod";

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d{1,12}(?:\.\d{1,3})?)(ms|s|m|h|d)$/;

/** Milliseconds in a duration such as `30s`; `NaN` for any other text. */
export function durationMs(text: string): number {
  const match = DURATION.exec(text);
  if (!match) return Number.NaN;
  return Math.round(Number(match[1]) * UNIT_MS[match[2] as keyof typeof UNIT_MS]);
}

export function durationUpTo(max: string) {
  return z
    .string()
    .regex(DURATION, { error: 'must be a duration such as "500ms", "30s" or "7d"', abort: true })
    .refine((text) => durationMs(text) > 0, "must be longer than zero")
    .refine((text) => durationMs(text) <= durationMs(max), `must be at most ${max}`);
}

export const duration = durationUpTo("3650d");
