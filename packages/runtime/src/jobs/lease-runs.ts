/** Finds the runs that are due. It runs when the queue notifies it, and sweeps for timers and lost notifications. */

import type { Driver, LeasedRun } from "@countersign/engine";
import { leaseRuns, selectDueTenants, wakeSignalled } from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { type Periodic, startPeriodic } from "./periodic.ts";
import {
  type Allowance,
  candidateAllowances,
  isPoisonCandidate,
  ORDINARY_TAKEOVERS,
} from "./poison-runs.ts";
import type { Renewals } from "./renewals.ts";
import { slotsByTenant, type TimeSlices } from "./time-slices.ts";

/** How late a timer may fire, and how long a lost notification delays a run. */
const SWEEP_MS = 200;
/** Looking for poison candidates reads through the whole backlog, so it is done rarely while there are none. */
const CANDIDATE_SWEEP_MS = 1000;
const MAX_AT_ONCE = 100;

export interface LeasingWorker {
  leaseMs: number;
  timeSlices: TimeSlices;
  concurrency: number;
  drivers: ReadonlySet<Driver>;
  renewals: Renewals;
  /** Adds a driver for the run. */
  startDriver(run: LeasedRun): void;
}

export interface Leasing extends Periodic {
  /** Some run has been sent a signal, so the next round wakes such runs without waiting for a sweep. */
  expectSignals(): void;
}

export function startLeasing(
  { db, log }: Runtime,
  { leaseMs, timeSlices, concurrency, drivers, renewals, startDriver }: LeasingWorker,
): Leasing {
  const room = () => Math.min(MAX_AT_ONCE, concurrency - drivers.size);
  const slotOwners = () => Array.from(drivers, ({ lease }) => lease.tenantId);
  let afterTenant = "";
  let signalsExpected = false;
  let sweepAt = 0;
  let candidateSweepAt = 0;
  let takeOverAt = 0;

  async function leaseDue({ limit, takeovers }: Allowance): Promise<number> {
    const leased = await leaseRuns(db.acrossTenants, {
      limit: Math.min(limit, room()),
      takeovers,
      leaseMs,
      slots: slotsByTenant(slotOwners()),
      afterTenant,
      mayTakeOver: performance.now() >= takeOverAt,
    });
    const tenants = leased.map(({ tenantId }) => tenantId).sort();
    afterTenant = tenants.findLast((id) => id <= afterTenant) ?? tenants.at(-1) ?? afterTenant;
    for (const run of leased) startDriver(run);
    return leased.length;
  }

  async function leaseCandidates(): Promise<void> {
    // Otherwise workers that keep dying for a reason of their own would use up these runs' last tries.
    if (!renewals.isHealthy()) return;
    const takeoverCounts = () => [...drivers].map(({ takeovers }) => takeovers);
    let found = takeoverCounts().some(isPoisonCandidate);
    for (const allowance of candidateAllowances(takeoverCounts())) {
      if ((await leaseDue(allowance)) === 0) continue;
      found = true;
      break;
    }
    candidateSweepAt = performance.now() + (found ? 0 : CANDIDATE_SWEEP_MS);
  }

  async function reviewTimeSlices(): Promise<void> {
    const waiting = await selectDueTenants(db.acrossTenants);
    timeSlices.review(waiting, slotOwners());
  }

  async function fill(): Promise<void> {
    await renewals.catchUp();
    const sweeping = performance.now() >= sweepAt;
    if (sweeping) sweepAt = performance.now() + SWEEP_MS;
    if (sweeping || signalsExpected) {
      signalsExpected = false;
      await wakeSignalled(db.acrossTenants);
    }
    // Candidates come first, or a backlog would take every slot that comes free.
    if (room() > 0 && performance.now() >= candidateSweepAt) await leaseCandidates();

    const limit = room();
    if (limit === 0) {
      if (sweeping || !timeSlices.contended) await reviewTimeSlices();
    } else if ((await leaseDue({ limit, takeovers: ORDINARY_TAKEOVERS })) === limit) {
      periodic.trigger();
    } else {
      timeSlices.review([], []);
    }
  }

  const periodic = startPeriodic(log, "lease runs", SWEEP_MS, () =>
    fill().catch((error) => {
      // An outage lets the leases of living workers expire too, so they are given time to renew them.
      takeOverAt = performance.now() + SWEEP_MS + 2 * renewals.pauseMs;
      throw error;
    }),
  );
  return {
    ...periodic,
    expectSignals() {
      signalsExpected = true;
    },
  };
}
