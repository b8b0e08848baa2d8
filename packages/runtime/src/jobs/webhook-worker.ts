/** The handler of webhook jobs. Each makes one attempt; the delivery's row keeps the lease and the time of the next. */
import { setMaxListeners } from "node:events";
import { COPIES_IN_USE } from "@countersign/core";
import { type Reservation, SMALL_BYTES } from "@countersign/engine";
import type { WebhookJob } from "@countersign/queue";
import {
  type DeliveryLease,
  leaseDelivery,
  measureDueDelivery,
  renewDeliveryLeases,
  selectDueDeliveries,
} from "@countersign/store";
import { logFailure } from "../failure.ts";
import type { Runtime } from "../runtime.ts";
import { deliver } from "../webhooks/send.ts";
import { webhookJob } from "./enqueue.ts";
import { startJobWorker } from "./job-worker.ts";
import { startPeriodic } from "./periodic.ts";

/** How many attempts one process has in flight. A slow receiver fills its own share and no one else's. */
const PER_ENDPOINT = 16;
const TOTAL = 2048;
/** A body up to this size is sent without waiting for memory. */
const SMALL_BODY_BYTES = SMALL_BYTES / COPIES_IN_USE;
const SWEEP_MS = 500;
const SWEEP_LIMIT = 500;
const CLOSE_GRACE_MS = 2000;

/** What a dead worker had leased is sent again once `leaseMs` has passed. */
export function startWebhooks(runtime: Runtime, leaseMs: number): { close(): Promise<void> } {
  const { db, log, queues } = runtime;
  /** The jobs in flight, each with its lease once it has one. */
  const inFlight = new Map<WebhookJob, DeliveryLease | undefined>();
  const leases = () => [...inFlight.values()].filter((lease) => lease !== undefined);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  function hasRoomFor({ tenantId, webhook, id }: WebhookJob): boolean {
    const same = [...inFlight.keys()].filter(
      (job) => job.tenantId === tenantId && job.webhook === webhook,
    );
    // An outage lets this worker's own leases expire, and it must not send those deliveries twice.
    return same.length < PER_ENDPOINT && !same.some((job) => job.id === id);
  }

  /** A large body is leased only once there is memory for it, so that meanwhile another worker may send it. */
  async function lease(job: WebhookJob, memory: Reservation) {
    const small = await leaseDelivery(db.acrossTenants, job, leaseMs, SMALL_BODY_BYTES);
    if (small) return small;
    const bytes = await measureDueDelivery(db.acrossTenants, job);
    const hasRoom =
      bytes !== undefined && (await memory.wait(bytes * COPIES_IN_USE, closing.signal));
    return hasRoom ? leaseDelivery(db.acrossTenants, job, leaseMs) : undefined;
  }

  async function handle(job: WebhookJob): Promise<boolean> {
    if (closing.signal.aborted || !hasRoomFor(job)) return false;
    inFlight.set(job, undefined);
    const memory = runtime.memory.webhooks.reservation(job.tenantId);
    try {
      const delivery = await lease(job, memory);
      if (!delivery) return false;
      inFlight.set(job, delivery);
      await deliver(runtime, delivery, stopping.signal).catch((err) =>
        logFailure(log, "a delivery's attempt was lost", err, { delivery: job.id }),
      );
    } finally {
      inFlight.delete(job);
      memory.set(0);
    }
    // The endpoint has room again, so enqueue its next delivery.
    jobs.trigger();
    return true;
  }

  async function findDue() {
    const room = { inFlight: [...inFlight.keys()], perEndpoint: PER_ENDPOINT, limit: SWEEP_LIMIT };
    return (await selectDueDeliveries(db.acrossTenants, room)).map(webhookJob);
  }

  const options = { name: "deliveries", concurrency: TOTAL, leaseMs, sweepMs: SWEEP_MS };
  const jobs = startJobWorker(log, queues.webhooks, { ...options, findDue, handle });
  const renewals = startPeriodic(log, "renew the leases of deliveries", leaseMs / 3, () =>
    renewDeliveryLeases(db.leases, leases(), leaseMs),
  );
  return {
    async close() {
      closing.abort();
      const grace = setTimeout(() => stopping.abort(), CLOSE_GRACE_MS);
      await jobs.close();
      clearTimeout(grace);
      await renewals.close();
    },
  };
}
