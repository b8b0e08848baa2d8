/** Gives each claimed run a driver, and stops them all at shutdown. */

import { setLease } from "@countersign/store";
import { logFailure } from "../failure.ts";
import type { Runtime } from "../runtime.ts";
import { startClaims } from "./claims.ts";
import { createCommitter } from "./committer.ts";
import { Driver, type Workshop } from "./drive.ts";
import { createLateReplies } from "./late.ts";
import { subscribePokes } from "./news.ts";
import { startRenewals } from "./renewals.ts";
import { Turns } from "./turns.ts";

/** Doubled with each takeover, so that a run which cannot even be ended costs next to nothing. */
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 60_000;
/** With this many in hand, a worker no longer takes its own process's runs before others are asked. */
const FEW_RUNS = 8;

export interface RunsSettings {
  concurrency: number;
  leaseMs: number;
}

export function startRuns(
  runtime: Runtime,
  { concurrency, leaseMs }: RunsSettings,
): { close(): Promise<void> } {
  const { db, log, queue } = runtime;
  const shop: Workshop = {
    runtime,
    leaseMs,
    committer: createCommitter(runtime),
    late: createLateReplies(runtime),
    turns: new Turns(),
    stopping: false,
  };
  const drivers = new Set<Driver>();
  /** A run may have a stale driver as well, which has yet to find that out. */
  const newest = new Map<string, Driver>();
  const jobs = new Set<Promise<void>>();

  async function attend(driver: Driver): Promise<void> {
    const { runId } = driver.claim;
    drivers.add(driver);
    newest.get(runId)?.poke();
    newest.set(runId, driver);
    const fault = await driver.drive().catch((error: unknown) => ({ error }));

    const wasFull = drivers.size >= concurrency;
    drivers.delete(driver);
    if (newest.get(runId) === driver) newest.delete(runId);
    if (fault) await retryLater(driver, fault.error);
    if (driver.wasPoked) claims.expectSignals();
    if (shop.stopping) queue.ring("runs");
    else if (wasFull || shop.turns.contended || driver.wasPoked) claims.ring();
  }

  /** The lease is cut short, not released, so that the next claim counts as a takeover. */
  async function retryLater({ claim, takeovers }: Driver, err: unknown): Promise<void> {
    const about = { tenant_id: claim.tenantId, run_id: claim.runId };
    logFailure(log, "could not go on with a run; it will be taken over", err, about);
    const ms = Math.min(FIRST_RETRY_MS * 2 ** takeovers, LONGEST_RETRY_MS);
    // Should this fail too, the lease simply runs out.
    await setLease(db.acrossTenants, claim, ms).catch(() => {});
  }

  const renewals = startRenewals(shop, drivers);
  const claims = startClaims(shop, {
    concurrency,
    drivers,
    renewals,
    hold(run) {
      const job = attend(new Driver(shop, run)).finally(() => jobs.delete(job));
      jobs.add(job);
    },
  });
  const isIdle = () => !shop.stopping && drivers.size < Math.min(FEW_RUNS, concurrency);
  const bell = queue.consume("runs", claims.ring, isIdle);
  const unsubscribe = subscribePokes(runtime, (runId) => {
    const driver = newest.get(runId);
    if (driver) driver.poke();
    else claims.expectSignals();
  });

  return {
    /** Finishes the writes in flight, and hands every run back. */
    async close() {
      shop.stopping = true;
      for (const driver of drivers) driver.wake();
      // A claim that is under way may still add drivers.
      await Promise.all([bell.close(), claims.close()]);
      await Promise.all(jobs);
      unsubscribe();
      await Promise.all([renewals.close(), shop.late.close()]);
    },
  };
}
