import { defineConfig } from "drizzle-kit";

// Run through `npm run migrations`, which adds the grants and the row-level security.
export default defineConfig({
  dialect: "postgresql",
  schema: "./packages/store/src/schema/*.ts",
  out: process.env.MIGRATIONS_DRAFT ?? "./migrations",
  breakpoints: false,
});
