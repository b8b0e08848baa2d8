import type { Column, SQL } from "drizzle-orm";

/** A condition that applies only if its value was given. */
export function when<Value>(
  value: Value | null | undefined,
  compare: (column: Column, value: Value) => SQL,
  column: Column,
): SQL | undefined {
  return value === undefined || value === null ? undefined : compare(column, value);
}
