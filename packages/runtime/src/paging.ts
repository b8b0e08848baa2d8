import { invalidField, label } from "@countersign/core";
import type { Page } from "@countersign/store";
import { z } from "zod";

export interface PageRequest {
  limit: number;
  cursor?: string;
}

/**
 * The order of a list. A cursor is the last row's place in it, and comes back from the client, so
 * `place` must accept only what is safe to hand to the query (`label`, `z.int32()`).
 */
interface Order<Place, Row> {
  place: z.ZodType<Place>;
  placeOf(row: Row): Place;
}

export const BY_ID: Order<string, { id: string }> = { place: label, placeOf: ({ id }) => id };

export function byNumber<Row>(placeOf: (row: Row) => number): Order<number, Row> {
  return { place: z.int32(), placeOf };
}

export async function paginate<Place, Row, Item>(
  { limit, cursor }: PageRequest,
  order: Order<Place, NoInfer<Row>>,
  show: (row: Row) => Item,
  select: (page: Page<Place>) => PromiseLike<Row[]>,
) {
  const after = cursor === undefined ? undefined : readCursor(cursor, order.place);
  const rows = await select({ limit: limit + 1, after });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    data: rows.slice(0, limit).map((row) => show(row)),
    next_cursor: last === undefined ? null : writeCursor(order.placeOf(last)),
  };
}

export function writeCursor(place: unknown): string {
  return Buffer.from(JSON.stringify({ after: place })).toString("base64url");
}

export function readCursor<Place>(cursor: string, place: z.ZodType<Place>): Place {
  try {
    return place.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()).after);
  } catch {
    throw invalidField("cursor", "is not a next_cursor of this list");
  }
}
