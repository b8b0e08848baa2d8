import { migrateDatabase } from "@countersign/runtime";
import { readSettings } from "../settings.ts";

export async function migrate(): Promise<void> {
  const applied = await migrateDatabase(readSettings());
  console.log(applied.length > 0 ? `Applied ${applied.join(", ")}` : "The schema is up to date");
}
