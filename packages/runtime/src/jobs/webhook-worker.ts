/** The handler of webhook jobs. Each makes one attempt; the delivery's row keeps the lease and the time of the next. */
import { setMaxListeners } from "node:events";
import type { WebhookJob } from "@countersign/queue";
import {
  type DeliveryLease,
  leaseDelivery,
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
  let closed = false;

  function hasRoomFor({ tenantId, webhook, id }: WebhookJob): boolean {
    const same = [...inFlight.keys()].filter(
      (job) => job.tenantId === tenantId && job.webhook === webhook,
    );
    // An outage lets this worker's own leases expire, and it must not send those deliveries twice.
    return same.length < PER_ENDPOINT && !same.some((job) => job.id === id);
  }

  async function handle(job: WebhookJob): Promise<boolean> {
    if (closed || !hasRoomFor(job)) return false;
    inFlight.set(job, undefined);
    try {
      const delivery = await leaseDelivery(db.acrossTenants, job, leaseMs);
      if (!delivery) return false;
      inFlight.set(job, delivery);
      await deliver(runtime, delivery, stopping.signal).catch((err) =>
        logFailure(log, "a delivery's attempt was lost", err, { delivery: job.id }),
      );
    } finally {
      inFlight.delete(job);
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
      closed = true;
      const grace = setTimeout(() => stopping.abort(), CLOSE_GRACE_MS);
      await jobs.close();
      clearTimeout(grace);
      await renewals.close();
    },
  };
}
