import { setMaxListeners } from "node:events";
import { type LeasedDelivery, leaseDeliveries, renewDeliveryLeases } from "@countersign/store";
import { logFailure } from "../failure.ts";
import type { Runtime } from "../runtime.ts";
import { deliver } from "./send.ts";

/** In flight per process. A slow receiver fills its own share and no one else's. */
const PER_ENDPOINT = 16;
const TOTAL = 2048;
/** Finds retries, lapsed claims, and deliveries whose ring was lost. */
const POLL_MS = 500;
const CLOSE_GRACE_MS = 2000;

/** Sends the outbox. What a dead worker had claimed is sent again once `leaseMs` has passed. */
export function startDeliveries(runtime: Runtime, { leaseMs = 15_000 } = {}) {
  const { db, log, queue } = runtime;
  const held = new Map<LeasedDelivery, Promise<void>>();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  let closed = false;
  let wanted = false;
  let failing = false;
  let claiming: Promise<void> | undefined;

  function start(delivery: LeasedDelivery): void {
    const sending = deliver(runtime, delivery, stopping.signal)
      .catch((err) =>
        logFailure(log, "a delivery's attempt was lost", err, { delivery: delivery.id }),
      )
      .finally(() => {
        held.delete(delivery);
        wake();
      });
    held.set(delivery, sending);
  }

  async function claim(): Promise<void> {
    const room = { held: [...held.keys()], perEndpoint: PER_ENDPOINT, total: TOTAL, leaseMs };
    try {
      // An outage lets this worker's own claims lapse, and it would send those deliveries again.
      if (failing && held.size > 0) await renewDeliveryLeases(db.acrossTenants, room.held, leaseMs);
      for (const delivery of await leaseDeliveries(db.acrossTenants, room)) start(delivery);
      failing = false;
    } catch (err) {
      if (!failing) logFailure(log, "cannot claim deliveries", err);
      failing = true;
    }
  }

  /** One claim at a time; wake-ups during it make one more. */
  function wake(): void {
    wanted = true;
    if (claiming || closed) return;
    wanted = false;
    claiming = claim().finally(() => {
      claiming = undefined;
      if (wanted) wake();
    });
  }

  function renew(): void {
    if (held.size === 0) return;
    renewDeliveryLeases(db.leases, [...held.keys()], leaseMs).catch((err) =>
      logFailure(log, "could not renew the claims on deliveries", err),
    );
  }

  const bell = queue.consume("deliveries", wake);
  const timers = [setInterval(wake, POLL_MS), setInterval(renew, leaseMs / 3)];
  wake();

  return {
    async close(): Promise<void> {
      closed = true;
      const grace = setTimeout(() => stopping.abort(), CLOSE_GRACE_MS);
      await Promise.all([bell.close(), claiming]);
      await Promise.all(held.values());
      for (const timer of [...timers, grace]) clearTimeout(timer);
    },
  };
}
