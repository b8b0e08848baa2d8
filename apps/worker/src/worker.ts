import { type Runtime, startDeliveries, startHousekeeping, startRuns } from "@countersign/runtime";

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
    startRuns(runtime, { concurrency, leaseMs }),
    startDeliveries(runtime, { leaseMs }),
    startHousekeeping(runtime),
  ];
  return {
    async close() {
      await Promise.all(parts.map((part) => part.close()));
    },
  };
}
