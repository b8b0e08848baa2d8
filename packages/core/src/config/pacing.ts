import { z } from "zod";

export const pacingLimits = z
  .strictObject({
    concurrency: z.int().min(1).max(100_000).describe("Requests under way at once"),
    requests_per_minute: z.int().min(1).max(1_000_000).describe("They are spaced evenly"),
  })
  .partial()
  .describe("Held across all workers. A request beyond them waits its turn");
export type PacingLimits = z.infer<typeof pacingLimits>;

/** What a set of limits applies to. `name` is `model/…`, `tool/…` or `toolset/…`. */
export interface Limiter {
  name: string;
  limits: PacingLimits;
}

export function hasLimits(limits: PacingLimits | undefined): limits is PacingLimits {
  return limits?.concurrency !== undefined || limits?.requests_per_minute !== undefined;
}
