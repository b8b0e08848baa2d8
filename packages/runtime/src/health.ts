import type { Runtime } from "./runtime.ts";

/** Throws without the database. Without the queue, workers still find their work by polling. */
export async function readiness({ db, queue }: Runtime) {
  const [, queueUp] = await Promise.all([db.acrossTenants.query("select 1"), queue.healthy()]);
  return { status: queueUp ? "ok" : "degraded", database: "up", queue: queueUp ? "up" : "down" };
}
