import type { Driver } from "@countersign/engine";
import { extendExpiredLeases, renewLeases } from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { startPeriodic } from "./periodic.ts";

/** How late a long timer may fire, and how long a lost job delays its run. */
export const SWEEP_MS = 200;

export interface Renewals {
  /**
   * Runs a query that finds or takes expired leases, and tells it whether they may be taken over.
   * An outage lets living workers' leases expire too, so after one they get time to renew them.
   */
  guard<T>(query: (mayTakeOver: boolean) => Promise<T>): Promise<T>;
  /**
   * The worker has run for a whole lease since it started, or last fell behind. Until then it takes no
   * poison candidate: a worker that keeps dying for a reason of its own would use up that run's last tries.
   */
  isHealthy(): boolean;
  close(): Promise<void>;
}

/** Renews the drivers' leases. Each driver is also shown its run's row, in case an invalidation was lost. */
export function startRenewals(
  runtime: Runtime,
  leaseMs: number,
  drivers: () => Driver[],
): Renewals {
  const pauseMs = Math.min(1000, leaseMs / 6);
  let renewedAt = performance.now();
  let healthyAt = renewedAt + leaseMs;
  // Leases are renewed only once they run low, so a stall of little more than this can lose a run.
  const isBehind = () => performance.now() - renewedAt > leaseMs / 2;

  async function renew(): Promise<void> {
    const startedAt = performance.now();
    const current = drivers();
    const leases = current.map(({ lease }) => lease);
    const rows = current.length > 0 ? await renewLeases(runtime.db.leases, leases, leaseMs) : [];
    if (isBehind()) healthyAt = performance.now() + leaseMs;
    renewedAt = startedAt;
    const statuses = new Map(rows.map((row) => [row.id, row]));
    for (const driver of current) driver.observe(statuses.get(driver.lease.runId));
  }

  /** Many jobs may find the worker behind at once, and they share one renewal. */
  let renewing: Promise<void> | undefined;
  function renewOnce(): Promise<void> {
    renewing ??= renew().finally(() => {
      renewing = undefined;
    });
    return renewing;
  }

  let checkedAt = 0;
  let extendAt = 0;
  let takeOverAt = 0;

  /**
   * A full disk lets living workers' leases expire, while searches that find no run go on succeeding.
   * So after the database has refused a write, a worker's first write to an expired lease gives its owner time to renew.
   * Once a lease at most, or refusals that never end would keep a dead worker's runs from moving on.
   */
  async function extendAfterRefusedWrite(): Promise<void> {
    const now = performance.now();
    const refusedAt = runtime.db.lastRefusal()?.at ?? 0;
    if (refusedAt <= checkedAt || now < extendAt) return;
    if (await extendExpiredLeases(runtime.db.acrossTenants, 2 * pauseMs)) extendAt = now + leaseMs;
    checkedAt = now;
  }

  return {
    async guard(query) {
      try {
        if (isBehind()) await renewOnce();
        await extendAfterRefusedWrite();
        return await query(performance.now() >= takeOverAt);
      } catch (error) {
        takeOverAt = performance.now() + SWEEP_MS + 2 * pauseMs;
        throw error;
      }
    },
    isHealthy: () => !isBehind() && performance.now() >= healthyAt,
    close: startPeriodic(runtime.log, "renew leases", pauseMs, renewOnce).close,
  };
}
