import { renewLeases } from "@countersign/store";
import type { Driver, Workshop } from "./drive.ts";
import { startRoutine } from "./routine.ts";

export interface Renewals {
  pauseMs: number;
  /** Renews now if the routine has fallen behind, for then this worker's own runs look abandoned. */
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

  return {
    pauseMs,
    async catchUp() {
      if (isBehind()) await renew();
    },
    isProven: () => !isBehind() && performance.now() >= provenAt,
    close: startRoutine(runtime.log, "renew leases", pauseMs, renew).close,
  };
}
