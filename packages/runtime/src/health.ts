import { createWriteCheck } from "@countersign/store";
import type { Runtime } from "./runtime.ts";

/** The check throws unless the database takes writes. Without the queue, workers still poll for work. */
export function createReadiness({ db, queue }: Runtime) {
  const checkWrites = createWriteCheck(db);
  return async () => {
    const [, queueUp] = await Promise.all([checkWrites(), queue.healthy()]);
    return { status: queueUp ? "ok" : "degraded", database: "up", queue: queueUp ? "up" : "down" };
  };
}
