/** Parameters and envelopes that many routes share. */
import { label, name } from "@countersign/core";
import { z } from "zod";

export const idParams = z.object({ id: label });
export const nameParams = z.object({ name });

export const pageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  cursor: z.string().max(4096).optional().describe("The `next_cursor` of the page before"),
});

export function pageOf(item: z.ZodType) {
  return z.object({ data: z.array(item), next_cursor: z.string().nullable() });
}
