/** Gives each leased run a driver, and stops them all at shutdown. */
import { createLateReplies, Driver, type Ports, type WorkerContext } from "@countersign/engine";
import { setLease } from "@countersign/store";
import { logFailure } from "../failure.ts";
import { callModel } from "../ports/model.ts";
import type { LiveContext } from "../ports/step-context.ts";
import { createRunStore } from "../ports/store.ts";
import { sendCall } from "../ports/tool.ts";
import { subscribeInvalidations } from "../runs/progress.ts";
import { publishCommit } from "../runs/publish.ts";
import type { Runtime } from "../runtime.ts";
import { startLeasing } from "./lease-runs.ts";
import { startRenewals } from "./renewals.ts";
import { TimeSlices } from "./time-slices.ts";

/** Doubled with each takeover, so that a run which cannot even be ended costs next to nothing. */
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 60_000;
/** With this many runs, a worker no longer takes its own process's runs before other workers are notified. */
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
  const timeSlices = new TimeSlices();
  const ports: Ports<LiveContext> = {
    store: createRunStore(runtime),
    queue: {
      publish: (saved) => publishCommit(runtime, saved),
      shouldPreempt: (tenantId, leasedForMs) => timeSlices.shouldPreempt(tenantId, leasedForMs),
    },
    callModel: (effect, context) => callModel(runtime, effect, context),
    sendCall: (effect, context, onLate) => sendCall(runtime, effect, context, onLate),
    logError: (message, error, { tenantId, runId }) =>
      logFailure(log, message, error, { tenant_id: tenantId, run_id: runId }),
  };
  const lateReplies = createLateReplies(ports);
  const worker: WorkerContext<LiveContext> = { ports, leaseMs, lateReplies, stopping: false };
  const drivers = new Set<Driver>();
  /** By run. A run may also have a stale driver, which has yet to find out that it lost its lease. */
  const newest = new Map<string, Driver>();
  const running = new Set<Promise<void>>();

  async function runDriver(driver: Driver): Promise<void> {
    const { runId } = driver.lease;
    drivers.add(driver);
    newest.get(runId)?.invalidate();
    newest.set(runId, driver);
    const failure = await driver.drive().catch((error: unknown) => ({ error }));

    const wasFull = drivers.size >= concurrency;
    drivers.delete(driver);
    if (newest.get(runId) === driver) newest.delete(runId);
    if (failure) await retryLater(driver, failure.error);
    if (driver.isInvalidated) leasing.expectSignals();
    if (worker.stopping) queue.ring("runs");
    else if (wasFull || timeSlices.contended || driver.isInvalidated) leasing.trigger();
  }

  /** The lease is cut short, not released, so that the next lease counts as a takeover. */
  async function retryLater({ lease, takeovers }: Driver, error: unknown): Promise<void> {
    ports.logError("could not go on with a run; it will be taken over", error, lease);
    const ms = Math.min(FIRST_RETRY_MS * 2 ** takeovers, LONGEST_RETRY_MS);
    // If this fails too, the lease simply expires.
    await setLease(db.acrossTenants, lease, ms).catch(() => {});
  }

  const renewals = startRenewals(runtime, leaseMs, drivers);
  const leasing = startLeasing(runtime, {
    leaseMs,
    timeSlices,
    concurrency,
    drivers,
    renewals,
    startDriver(run) {
      const work = runDriver(new Driver(worker, run)).finally(() => running.delete(work));
      running.add(work);
    },
  });
  const isIdle = () => !worker.stopping && drivers.size < Math.min(FEW_RUNS, concurrency);
  const consumer = queue.consume("runs", leasing.trigger, isIdle);
  const unsubscribe = subscribeInvalidations(runtime, (runId) => {
    const driver = newest.get(runId);
    if (driver) driver.invalidate();
    else leasing.expectSignals();
  });

  return {
    /** Finishes the writes in flight, and hands every run back. */
    async close() {
      worker.stopping = true;
      for (const driver of drivers) driver.wake();
      // A round of leasing that is under way may still add drivers.
      await Promise.all([consumer.close(), leasing.close()]);
      await Promise.all(running);
      unsubscribe();
      await Promise.all([renewals.close(), lateReplies.close()]);
    },
  };
}
