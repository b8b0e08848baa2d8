import { sql } from "drizzle-orm";
import { index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { createdAt, tenantId, time } from "./columns.ts";

/** Where a webhook is sent now, and whether its receiver has answered 410. */
export const endpoints = pgTable(
  "endpoints",
  {
    tenantId: tenantId(),
    webhook: text("webhook").notNull(),
    url: text("url").notNull(),
    disabledAt: time("disabled_at"),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.webhook] })],
);

/** The outbox, and afterwards the delivery log. */
export const deliveries = pgTable(
  "deliveries",
  {
    tenantId: tenantId(),
    id: text("id").notNull(),
    webhook: text("webhook").notNull(),
    eventType: text("event_type").notNull(),
    threadId: text("thread_id").notNull(),
    body: text("body").notNull(),
    status: text("status", { enum: ["pending", "succeeded", "failed"] })
      .notNull()
      .default("pending"),
    /** Raised by each lease, so it also fences a worker that has lost its lease. */
    attempts: integer("attempts").notNull().default(0),
    /** While an attempt is in flight, when its lease expires. */
    nextAttemptAt: time("next_attempt_at").notNull().defaultNow(),
    lastAttemptAt: time("last_attempt_at"),
    lastStatus: integer("last_status"),
    lastError: text("last_error"),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.webhook, table.id] }),
    index("deliveries_pending")
      .on(table.tenantId, table.webhook, table.nextAttemptAt)
      .where(sql`status = 'pending'`),
    index("deliveries_thread").on(table.tenantId, table.threadId),
    index("deliveries_settled").on(table.lastAttemptAt).where(sql`status <> 'pending'`),
  ],
);
