import { invalidField, label } from "@countersign/core";
import type { Page } from "@countersign/store";
import { z } from "zod";
import type { Admit } from "./admission.ts";

/** A page ends before the item that would take it past this many stored bytes, unless that is its first. The API reads on, and streams the parts as one. */
const MAX_PAGE_BYTES = 4 * 1024 * 1024;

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

/** For a list whose items can be large. */
interface Sizing<Place> {
  /** The stored bytes of each row that `select` would give. */
  measure(page: Page<Place>): PromiseLike<number[]>;
  admit: Admit;
}

export async function paginate<Place, Row, Item>(
  { limit, cursor }: PageRequest,
  order: Order<Place, NoInfer<Row>>,
  show: (row: Row) => Item,
  select: (page: Page<Place>) => PromiseLike<Row[]>,
  sizing?: Sizing<Place>,
) {
  const after = cursor === undefined ? undefined : readCursor(cursor, order.place);
  const { count, hasMore } = sizing
    ? await admitPage(sizing, { limit, after })
    : { count: limit, hasMore: false };
  // One row more tells whether the list goes on, also if a row has been added since it was measured.
  const rows = count === 0 ? [] : await select({ limit: hasMore ? count : count + 1, after });
  const last = hasMore || rows.length > count ? rows[count - 1] : undefined;
  return {
    data: rows.slice(0, count).map((row) => show(row)),
    next_cursor: last === undefined ? null : writeCursor(order.placeOf(last)),
  };
}

async function admitPage<Place>({ measure, admit }: Sizing<Place>, { limit, after }: Page<Place>) {
  const sizes = await measure({ limit: limit + 1, after });
  let [count, bytes] = [0, 0];
  for (const size of sizes.slice(0, limit)) {
    if (count > 0 && bytes + size > MAX_PAGE_BYTES) break;
    count++;
    bytes += size;
  }
  admit(bytes);
  return { count, hasMore: sizes.length > count };
}

export function writeCursor(place: unknown): string {
  return Buffer.from(JSON.stringify({ after: place })).toString("base64url");
}

function readCursor<Place>(cursor: string, place: z.ZodType<Place>): Place {
  try {
    return place.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()).after);
  } catch {
    throw invalidField("cursor", "is not a next_cursor of this list");
  }
}
