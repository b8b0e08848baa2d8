/** The limits of models and tools, as all workers share them. */
import { sql } from "drizzle-orm";
import { bigint, boolean, index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { createdAt, tenantId, time } from "./columns.ts";

export const limiters = pgTable(
  "limiters",
  {
    tenantId: tenantId(),
    name: text("name").notNull(),
    state: text("state").notNull(),
    /** Set while a model is slowed after a 429, so that every worker can find out. */
    slowedUntil: time("slowed_until"),
    usedAt: time("used_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.name] }),
    index("limiters_slowed").on(table.slowedUntil).where(sql`slowed_until is not null`),
  ],
);

/** A request that is under way, or else its place in the queue. */
export const permits = pgTable(
  "permits",
  {
    tenantId: tenantId(),
    /** A call's attempt, a run that waits for its model, or a request to a model. */
    holder: text("holder").notNull(),
    limiter: text("limiter").notNull(),
    runId: text("run_id").notNull(),
    place: bigint("place", { mode: "number" }).generatedAlwaysAsIdentity(),
    granted: boolean("granted").notNull(),
    /** A waiter's is shortly after it is due to ask again. */
    expiresAt: time("expires_at").notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.holder, table.limiter] }),
    index("permits_in_order").on(table.tenantId, table.limiter, table.granted, table.place),
  ],
);
