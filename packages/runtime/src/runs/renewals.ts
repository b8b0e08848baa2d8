import { extendLapsedLeases, renewLeases } from "@countersign/store";
import type { Driver, Workshop } from "./drive.ts";
import { startRoutine } from "./routine.ts";

export interface Renewals {
  pauseMs: number;
  /** Call it before a claim, so that runs whose workers could not renew do not look abandoned. */
  catchUp(): Promise<void>;
  /** The worker has run for a whole lease since it started, or last fell behind. */
  isProven(): boolean;
  close(): Promise<void>;
}

/** Keeps the drivers' leases, and pokes those whose runs have changed, in case no word of it came. */
export function startRenewals(
  { runtime, leaseMs }: Workshop,
  drivers: ReadonlySet<Driver>,
): Renewals {
  const pauseMs = Math.min(1000, leaseMs / 6);
  let renewedAt = performance.now();
  let provenAt = renewedAt + leaseMs;
  // Leases are renewed only once they run low, so a stall of little more than this can lose a run.
  const isBehind = () => performance.now() - renewedAt > leaseMs / 2;

  async function renew(): Promise<void> {
    const startedAt = performance.now();
    const held = [...drivers];
    const leases = held.map(({ claim }) => claim);
    const rows = held.length > 0 ? await renewLeases(runtime.db.leases, leases, leaseMs) : [];
    if (isBehind()) provenAt = performance.now() + leaseMs;
    renewedAt = startedAt;
    const statuses = new Map(rows.map((row) => [row.id, row]));
    for (const driver of held) {
      const status = statuses.get(driver.claim.runId);
      if (status?.epoch === driver.claim.epoch && !status.signalled) driver.hear(status.version);
      else driver.poke();
    }
  }

  let checkedAt = 0;
  let extendAt = 0;

  /**
   * A full disk lets living workers' leases lapse, while claims that find nothing go on succeeding.
   * So after a refusal, a worker's first write to a lapsed lease gives its holder time to renew.
   * Once a lease at most, or refusals that never end would keep a dead worker's runs from moving on.
   */
  async function extendAfterRefusal(): Promise<void> {
    const now = performance.now();
    const refusedAt = runtime.db.lastRefusal()?.at ?? 0;
    if (refusedAt <= checkedAt || now < extendAt) return;
    if (await extendLapsedLeases(runtime.db.acrossTenants, 2 * pauseMs)) extendAt = now + leaseMs;
    checkedAt = now;
  }

  return {
    pauseMs,
    async catchUp() {
      if (isBehind()) await renew();
      await extendAfterRefusal();
    },
    isProven: () => !isBehind() && performance.now() >= provenAt,
    close: startRoutine(runtime.log, "renew leases", pauseMs, renew).close,
  };
}
