/** What a tenant's runs share, and how they reach one another. */
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  numeric,
  pgTable,
  primaryKey,
  text,
} from "drizzle-orm/pg-core";
import { onlyBy, tenantId, time } from "./columns.ts";

/** Business operations that are in flight, unknown or done. Keys and fingerprints are digests. */
export const operations = pgTable(
  "operations",
  {
    tenantId: tenantId(),
    key: text("key").notNull(),
    id: text("id").notNull(),
    status: text("status").notNull(),
    runId: text("run_id").notNull(),
    callId: text("call_id").notNull(),
    /** The event of that run whose content is the result. */
    resultSeq: integer("result_seq"),
    fingerprint: text("fingerprint").notNull(),
    waitingOn: text("waiting_on").notNull(),
    /** The runs to signal when it changes. */
    waiters: text("waiters").array().notNull().default(sql`'{}'`),
    expiresAt: time("expires_at"),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.key] }),
    index("operations_expiry").on(table.expiresAt).where(sql`expires_at is not null`),
  ],
);

/** Each quota's window as last saved, which says how long its reservations are kept. It outlives the quota. */
export const quotaWindows = pgTable(
  "quota_windows",
  {
    tenantId: tenantId(),
    quota: text("quota").notNull(),
    windowMs: bigint("window_ms", { mode: "number" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.quota] })],
);

export const quotaReservations = pgTable(
  "quota_draws",
  {
    tenantId: tenantId(),
    callId: text("call_id").notNull(),
    quota: text("quota").notNull(),
    /** A digest of the quota's id and its `per` value. */
    bucket: text("bucket").notNull(),
    amount: numeric("amount").notNull(),
    /** The sum of the bucket's reservations up to and including this one, released or not. */
    total: numeric("total").notNull(),
    released: boolean("released").notNull().default(false),
    /** Rises strictly within a bucket. */
    createdAt: time("created_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.callId, table.bucket] }),
    index("quota_draws_by_bucket")
      .on(table.tenantId, table.bucket, table.createdAt)
      .where(onlyBy(table.bucket)),
    index("quota_draws_released")
      .on(table.tenantId, table.bucket, table.createdAt)
      .where(sql`released`),
    index("quota_draws_by_quota")
      .on(table.tenantId, table.quota, table.createdAt)
      .where(onlyBy(table.quota)),
  ],
);

/** A run's inbox. The commit that applies a signal deletes its row. */
export const signals = pgTable(
  "signals",
  {
    tenantId: tenantId(),
    runId: text("run_id").notNull(),
    id: bigint("id", { mode: "number" }).generatedAlwaysAsIdentity(),
    body: text("body").notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.runId, table.id] })],
);

/** Model cost by UTC day. Each connection adds to a row of its own, so commits never queue for one. */
export const spending = pgTable(
  "spending",
  {
    tenantId: tenantId(),
    day: date("day").notNull(),
    writer: integer("writer").notNull(),
    costUsd: numeric("cost_usd").notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.day, table.writer] })],
);
