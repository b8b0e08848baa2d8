import type { Driver } from "@countersign/engine";
import { extendExpiredLeases, renewLeases } from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { startPeriodic } from "./periodic.ts";

export interface Renewals {
  pauseMs: number;
  /** Call it before a claim, so that runs whose workers could not renew do not look abandoned. */
  catchUp(): Promise<void>;
  /** The worker has run for a whole lease since it started, or last fell behind. */
  isHealthy(): boolean;
  close(): Promise<void>;
}

/** Renews the drivers' leases. Each driver is also shown its run's row, in case an invalidation was lost. */
export function startRenewals(
  runtime: Runtime,
  leaseMs: number,
  drivers: ReadonlySet<Driver>,
): Renewals {
  const pauseMs = Math.min(1000, leaseMs / 6);
  let renewedAt = performance.now();
  let healthyAt = renewedAt + leaseMs;
  // Leases are renewed only once they run low, so a stall of little more than this can lose a run.
  const isBehind = () => performance.now() - renewedAt > leaseMs / 2;

  async function renew(): Promise<void> {
    const startedAt = performance.now();
    const current = [...drivers];
    const leases = current.map(({ lease }) => lease);
    const rows = current.length > 0 ? await renewLeases(runtime.db.leases, leases, leaseMs) : [];
    if (isBehind()) healthyAt = performance.now() + leaseMs;
    renewedAt = startedAt;
    const statuses = new Map(rows.map((row) => [row.id, row]));
    for (const driver of current) driver.observe(statuses.get(driver.lease.runId));
  }

  let checkedAt = 0;
  let extendAt = 0;

  /**
   * A full disk lets living workers' leases expire, while searches that find no run go on succeeding.
   * So after a refusal, a worker's first write to an expired lease gives its holder time to renew.
   * Once a lease at most, or refusals that never end would keep a dead worker's runs from moving on.
   */
  async function extendAfterRefusal(): Promise<void> {
    const now = performance.now();
    const refusedAt = runtime.db.lastRefusal()?.at ?? 0;
    if (refusedAt <= checkedAt || now < extendAt) return;
    if (await extendExpiredLeases(runtime.db.acrossTenants, 2 * pauseMs)) extendAt = now + leaseMs;
    checkedAt = now;
  }

  return {
    pauseMs,
    async catchUp() {
      if (isBehind()) await renew();
      await extendAfterRefusal();
    },
    isHealthy: () => !isBehind() && performance.now() >= healthyAt,
    close: startPeriodic(runtime.log, "renew leases", pauseMs, renew).close,
  };
}
