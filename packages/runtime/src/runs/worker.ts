/** Claims the runs that are due, gives each a driver, and keeps their leases. */
import {
  type ClaimOptions,
  claimRuns,
  isAnyRunDue,
  isUnavailable,
  renewLeases,
  setLease,
  wakeSignalled,
} from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { Alarm } from "./alarm.ts";
import { createBatcher } from "./batch.ts";
import { Driver, type Workshop } from "./drive.ts";
import { createLateReplies } from "./late.ts";
import { subscribePokes } from "./news.ts";

/** How late a timer may fire, and how long a lost ring delays a run. */
const SWEEP_MS = 200;
const MAX_CLAIM = 100;
/** From this many takeovers a run may be what kills workers, so each worker holds one such at most. */
const SUSPECT_AFTER = 2;
const RETRY_FAULT_MS = 500;

export interface RunsSettings {
  concurrency: number;
  leaseMs: number;
}

export function startRuns(
  runtime: Runtime,
  { concurrency, leaseMs }: RunsSettings,
): { close(): Promise<void> } {
  const { db, log } = runtime;
  const late = createLateReplies(runtime);
  const shop: Workshop = {
    runtime,
    leaseMs,
    batch: createBatcher(db),
    late,
    contended: false,
    stopping: false,
  };
  const drivers = new Map<Driver, Promise<void>>();
  const byRun = new Map<string, Driver>();
  const claiming = new Alarm();
  const renewing = new Alarm();
  let afterTenant = "";
  let renewedAt = performance.now();
  let signalsMayWait = true;
  let sweptAt = 0;

  async function hold(driver: Driver): Promise<void> {
    const { tenantId, runId } = driver.claim;
    byRun.set(runId, driver);
    try {
      await driver.drive();
    } catch (err) {
      log.error({ err, tenant_id: tenantId, run_id: runId }, "a run's driver failed");
      // The lease is cut short, not released, so that the next claim counts as a takeover.
      await setLease(db.acrossTenants, driver.claim, RETRY_FAULT_MS).catch(() => {});
    }
    drivers.delete(driver);
    if (byRun.get(runId) === driver) byRun.delete(runId);
    if (shop.contended || shop.stopping || driver.wasPoked) wake();
    if (shop.stopping) renewing.ring();
  }

  function wake(): void {
    signalsMayWait = true;
    claiming.ring();
  }

  async function claim(options: Pick<ClaimOptions, "limit" | "takeovers">): Promise<number> {
    const claimed = await claimRuns(
      (text, values) => db.acrossTenants.prepared("claim_runs", text, values),
      {
        ...options,
        leaseMs,
        afterTenant,
      },
    );
    const tenants = claimed.map(({ tenantId }) => tenantId).sort();
    afterTenant =
      tenants.findLast((tenantId) => tenantId <= afterTenant) ?? tenants.at(-1) ?? afterTenant;
    for (const run of claimed) {
      const driver = new Driver(shop, run);
      drivers.set(driver, hold(driver));
    }
    return claimed.length;
  }

  async function fill(): Promise<void> {
    // After an outage, this worker's own runs look abandoned until it has renewed them.
    if (performance.now() - renewedAt > leaseMs / 2) await renew();
    const sweeping = performance.now() - sweptAt >= SWEEP_MS;
    if (sweeping) sweptAt = performance.now();
    if (sweeping || signalsMayWait) {
      signalsMayWait = false;
      await wakeSignalled(db.acrossTenants);
    }
    const holdsSuspect = () =>
      [...drivers.keys()].some(({ takeovers }) => takeovers > SUSPECT_AFTER);
    if (sweeping && drivers.size < concurrency && !holdsSuspect()) {
      await claim({ limit: 1, takeovers: [SUSPECT_AFTER, 2 ** 31 - 1] });
    }
    const limit = Math.min(MAX_CLAIM, concurrency - drivers.size);
    if (limit === 0)
      shop.contended = (shop.contended && !sweeping) || (await isAnyRunDue(db.acrossTenants));
    else if ((await claim({ limit, takeovers: [0, SUSPECT_AFTER - 1] })) === limit) claiming.ring();
    else shop.contended = false;
  }

  async function renew(): Promise<void> {
    const startedAt = performance.now();
    const held = [...drivers.keys()];
    const rows =
      held.length > 0
        ? await renewLeases(
            db.leases,
            held.map(({ claim }) => claim),
            leaseMs,
          )
        : [];
    renewedAt = startedAt;
    const statuses = new Map(rows.map((row) => [row.id, row]));
    for (const driver of held) {
      const status = statuses.get(driver.claim.runId);
      const unchanged = status?.epoch === driver.claim.epoch && !status.signalled;
      driver.poke(unchanged ? status.version : undefined);
    }
  }

  async function repeat(
    work: () => Promise<void>,
    alarm: Alarm,
    everyMs: number,
    goOn: () => boolean,
  ): Promise<void> {
    let failing = false;
    while (goOn()) {
      try {
        await work();
        failing = false;
      } catch (err) {
        if (!failing)
          log[isUnavailable(err) ? "warn" : "error"]({ err }, "cannot claim or renew runs");
        failing = true;
      }
      await alarm.wait(Date.now() + everyMs);
    }
  }

  const bell = runtime.queue.consume("runs", async () => claiming.ring());
  const unsubscribe = subscribePokes(runtime, (runId) => {
    const driver = byRun.get(runId);
    if (driver) driver.poke();
    else signalsMayWait = true;
  });
  const claims = repeat(fill, claiming, SWEEP_MS, () => !shop.stopping);
  const renewals = repeat(
    renew,
    renewing,
    Math.min(1000, leaseMs / 6),
    () => !shop.stopping || drivers.size > 0,
  );

  return {
    /** Finishes the writes in flight, and hands every run back. */
    async close() {
      shop.stopping = true;
      claiming.ring();
      await claims;
      for (const driver of drivers.keys()) driver.poke();
      await Promise.all(drivers.values());
      runtime.queue.ring("runs");
      renewing.ring();
      unsubscribe();
      await Promise.all([renewals, late.close(), bell.close()]);
    },
  };
}
