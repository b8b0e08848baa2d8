import type { Runtime } from "@countersign/runtime";
import * as jobs from "@countersign/runtime";

export interface WorkerSettings {
  concurrency: number;
  leaseMs: number;
}

/** `close` takes no new work, finishes the writes in flight and hands the other runs back. */
export function startWorker(
  runtime: Runtime,
  { concurrency, leaseMs }: WorkerSettings,
): { close(): Promise<void> } {
  const parts = [
    jobs.startRuns?.(runtime, { concurrency, leaseMs }),
    jobs.startDeliveries(runtime, { leaseMs }),
    jobs.startHousekeeping(runtime),
  ];
  return {
    async close() {
      await Promise.all(parts.map((part) => part?.close()));
    },
  };
}
