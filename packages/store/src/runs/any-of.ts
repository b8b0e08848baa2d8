import { type Column, type SQL, sql } from "drizzle-orm";

/** Like `inArray`, but with one parameter: a statement can have only 65,535. */
export function anyOf(column: Column, values: string[]): SQL {
  return sql`${column} = any (${sql.param(values)})`;
}
