import { invalidRequest } from "@countersign/core";
import type { z } from "zod";

export interface PageRequest {
  limit: number;
  cursor?: string | undefined;
}

export interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

/**
 * One page of a list. A cursor is the last row's place in the list's order. It comes back from the
 * client, so `place` must accept only what is safe to hand to the query (`label`, `z.int32()`).
 */
export async function paginate<Place, Row, Item>(
  request: PageRequest,
  list: {
    place: z.ZodType<Place>;
    select(page: { limit: number; after: Place | undefined }): PromiseLike<Row[]>;
    placeOf(row: Row): Place;
    show(row: Row): Item;
  },
): Promise<Page<Item>> {
  const after = request.cursor === undefined ? undefined : readCursor(request.cursor, list.place);
  const rows = await list.select({ limit: request.limit + 1, after });
  const last = rows.length > request.limit ? rows[request.limit - 1] : undefined;
  return {
    data: rows.slice(0, request.limit).map((row) => list.show(row)),
    next_cursor: last === undefined ? null : writeCursor(list.placeOf(last)),
  };
}

export function writeCursor(place: unknown): string {
  return Buffer.from(JSON.stringify({ after: place })).toString("base64url");
}

export function readCursor<Place>(cursor: string, place: z.ZodType<Place>): Place {
  try {
    return place.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()).after);
  } catch {
    throw invalidRequest([{ path: "cursor", message: "is not a next_cursor of this list" }]);
  }
}
