import pg from "pg";
import { onTestFinished } from "vitest";
import { type Env, runSql } from "./storage.ts";

export const WAITS = "select from pg_locks where not granted";

/** Holds a lock, as a frozen process would. */
export async function hold({ DATABASE_URL = "" }: Env, lock: string) {
  const holder = new pg.Client(DATABASE_URL);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query(`begin; ${lock}`);
  const count = async (text: string) => (await runSql(DATABASE_URL, text)).length;
  return { count, unlock: () => holder.query("commit") };
}
