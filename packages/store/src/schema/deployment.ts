import { pgTable, text } from "drizzle-orm/pg-core";

/** Facts about the whole deployment, which a process compares with its own when it starts. */
export const deployment = pgTable("deployment", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});
