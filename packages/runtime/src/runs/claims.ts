/** Finds the runs that are due. It answers rings, and sweeps for timers and for rings that were lost. */
import { type ClaimedRun, claimRuns, selectDueTenants, wakeSignalled } from "@countersign/store";
import type { Driver, Workshop } from "./drive.ts";
import type { Renewals } from "./renewals.ts";
import { type Routine, startRoutine } from "./routine.ts";
import { isSuspect, type Share, sharesOfSuspects, UNSUSPECTED } from "./takeovers.ts";
import { slotsByTenant } from "./turns.ts";

/** How late a timer may fire, and how long a lost ring delays a run. */
const SWEEP_MS = 200;
/** Looking for suspects reads through the whole backlog, so it is done rarely while there are none. */
const SUSPECT_SWEEP_MS = 1000;
const MAX_CLAIM = 100;

export interface Claimant {
  concurrency: number;
  drivers: ReadonlySet<Driver>;
  renewals: Renewals;
  /** Adds a driver for the run. */
  hold(run: ClaimedRun): void;
}

export interface Claims extends Routine {
  /** Some run has been sent a signal, so the next round wakes such runs without waiting for a sweep. */
  expectSignals(): void;
}

export function startClaims(
  shop: Workshop,
  { concurrency, drivers, renewals, hold }: Claimant,
): Claims {
  const { db, log } = shop.runtime;
  const room = () => Math.min(MAX_CLAIM, concurrency - drivers.size);
  const holders = () => Array.from(drivers, ({ claim }) => claim.tenantId);
  let afterTenant = "";
  let signalsExpected = false;
  let sweepAt = 0;
  let suspectSweepAt = 0;
  let takeOverAt = 0;

  async function claim({ limit, takeovers }: Share): Promise<number> {
    const claimed = await claimRuns(db.acrossTenants, {
      limit: Math.min(limit, room()),
      takeovers,
      leaseMs: shop.leaseMs,
      held: slotsByTenant(holders()),
      afterTenant,
      mayTakeOver: performance.now() >= takeOverAt,
    });
    const tenants = claimed.map(({ tenantId }) => tenantId).sort();
    afterTenant = tenants.findLast((id) => id <= afterTenant) ?? tenants.at(-1) ?? afterTenant;
    for (const run of claimed) hold(run);
    return claimed.length;
  }

  async function claimSuspects(): Promise<void> {
    // Or workers that keep dying for a reason of their own would use up these runs' last tries.
    if (!renewals.isProven()) return;
    const held = () => [...drivers].map(({ takeovers }) => takeovers);
    let found = held().some(isSuspect);
    for (const share of sharesOfSuspects(held())) {
      if ((await claim(share)) === 0) continue;
      found = true;
      break;
    }
    suspectSweepAt = performance.now() + (found ? 0 : SUSPECT_SWEEP_MS);
  }

  async function reviewTurns(): Promise<void> {
    const waiting = await selectDueTenants(db.acrossTenants);
    shop.turns.review(waiting, holders());
  }

  async function fill(): Promise<void> {
    await renewals.catchUp();
    const sweeping = performance.now() >= sweepAt;
    if (sweeping) sweepAt = performance.now() + SWEEP_MS;
    if (sweeping || signalsExpected) {
      signalsExpected = false;
      await wakeSignalled(db.acrossTenants);
    }
    // First, or a backlog would take every slot that comes free.
    if (room() > 0 && performance.now() >= suspectSweepAt) await claimSuspects();

    const limit = room();
    if (limit === 0) {
      if (sweeping || !shop.turns.contended) await reviewTurns();
    } else if ((await claim({ limit, takeovers: UNSUSPECTED })) === limit) {
      routine.ring();
    } else {
      shop.turns.review([], []);
    }
  }

  const routine = startRoutine(log, "claim runs", SWEEP_MS, () =>
    fill().catch((error) => {
      // An outage lets the leases of living workers lapse too. They get time to renew them.
      takeOverAt = performance.now() + SWEEP_MS + 2 * renewals.pauseMs;
      throw error;
    }),
  );
  return {
    ...routine,
    expectSignals() {
      signalsExpected = true;
    },
  };
}
