import { sql } from "drizzle-orm";
import { type AnyPgColumn, text, timestamp } from "drizzle-orm/pg-core";

export const tenantId = () => text("tenant_id").notNull();
export const time = (name: string) => timestamp(name, { withTimezone: true });
export const createdAt = () => time("created_at").notNull().defaultNow();

/**
 * Keeps an index from queries that do not name its column. For a tenant that the statistics have
 * not seen, every index looks as good as the primary key, and would be read through for one row.
 */
export const onlyBy = (column: AnyPgColumn) => sql`${sql.identifier(column.name)} is not null`;
