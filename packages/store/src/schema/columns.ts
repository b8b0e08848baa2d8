import { text, timestamp } from "drizzle-orm/pg-core";

export const tenantId = () => text("tenant_id").notNull();
export const time = (name: string) => timestamp(name, { withTimezone: true });
export const createdAt = () => time("created_at").notNull().defaultNow();
