import { Problem } from "@countersign/core";
import { countQueuedRuns, type Database } from "@countersign/store";
import { LRUCache } from "lru-cache";

const RECOUNT_MS = 1000;

export type Backlog = ReturnType<typeof createBacklog>;

/**
 * Backpressure: a tenant that submits faster than workers finish is told to slow down. The queue is
 * counted about once a second, so several API processes may overshoot by a second's worth of runs.
 */
export function createBacklog(db: Database, maxQueued: number) {
  const counts = new LRUCache<string, { counted: number; added: number }>({
    max: 10_000,
    ttl: RECOUNT_MS,
    fetchMethod: async (tenantId) => ({
      counted: await countQueuedRuns(db.acrossTenants, tenantId, maxQueued),
      added: 0,
    }),
  });
  /** Counts one more run for the tenant, or refuses it with 429. */
  async function countOrRefuse(tenantId: string): Promise<void> {
    let count = await counts.forceFetch(tenantId);
    // What was added since may have started already, so only a real count refuses.
    if (count.counted < maxQueued && count.counted + count.added >= maxQueued) {
      count = await counts.forceFetch(tenantId, { forceRefresh: true });
    }
    if (count.counted >= maxQueued) {
      const detail = `The tenant has ${maxQueued} runs queued. Send more once some have started.`;
      throw new Problem(429, "queue_full", detail, { retryAfterSeconds: 2 });
    }
    count.added++;
  }
  return { countOrRefuse };
}
