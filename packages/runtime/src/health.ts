import { createWriteCheck } from "@countersign/store";
import type { Runtime } from "./runtime.ts";

/** The check throws unless the database takes writes. Without the queue, the sweepers still find the work. */
export function createReadiness({ db, queues }: Runtime) {
  const checkWrites = createWriteCheck(db);
  return async () => {
    const [, queueUp] = await Promise.all([checkWrites(), queues.healthy()]);
    return { status: queueUp ? "ok" : "degraded", database: "up", queue: queueUp ? "up" : "down" };
  };
}
