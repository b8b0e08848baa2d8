/**
 * What waits in the database. Every process reports the same figures, so that they outlive any one
 * of them: take their `max`, never their sum.
 */
import type { Meter } from "@opentelemetry/api";
import { orElse } from "./deadline.ts";
import type { Backlog, Sources } from "./telemetry.ts";

/** Well within a scrape's usual 10 s, so that a stalled database does not hide the other metrics. */
const READ_TIMEOUT_MS = 3000;

const GAUGES: [field: keyof Backlog, name: string, unit: string, description: string][] = [
  ["queued", "runs.queued", "{run}", "Runs that have not started"],
  ["running", "runs.running", "{run}", "Runs under way"],
  ["waiting", "runs.waiting", "{run}", "Runs that wait for someone outside"],
  ["queueLag", "queue.lag", "s", "How long the longest-due run has waited for a worker"],
  ["approvals", "approvals.pending", "{approval}", "Pending approvals"],
  ["approvalAge", "approvals.oldest_age", "s", "The age of the oldest pending approval"],
  ["unknownWrites", "writes.unknown", "{call}", "Writes whose outcome is unknown"],
  ["unknownWriteAge", "writes.oldest_unknown_age", "s", "The age of the oldest unknown write"],
  ["deliveries", "webhooks.pending", "{delivery}", "Deliveries not yet made, retries included"],
  ["deliveryLag", "webhooks.lag", "s", "How long the longest-due delivery has waited for a worker"],
];

export function observeBacklog(meter: Meter, { readBacklog, isQueueUp }: Sources): void {
  const gauge = (name: string, unit: string, description: string) =>
    meter.createObservableGauge(`countersign.${name}`, { unit, description });
  const gauges = GAUGES.map(([field, ...rest]) => ({ field, instrument: gauge(...rest) }));
  const databaseUp = gauge("database.up", "", "1 if this process could read the backlog");
  const queueUp = gauge("queue.up", "", "1 if this process reaches the queue");

  // One query at a time, however many collect and however slow it is.
  let reading: Promise<Backlog> | undefined;
  const read = () =>
    (reading ??= readBacklog().finally(() => {
      reading = undefined;
    }));

  meter.addBatchObservableCallback(
    async (result) => {
      const [backlog, queue] = await Promise.all([
        orElse(read(), READ_TIMEOUT_MS, null),
        orElse(isQueueUp(), READ_TIMEOUT_MS, false),
      ]);
      result.observe(databaseUp, backlog ? 1 : 0);
      result.observe(queueUp, queue ? 1 : 0);
      if (!backlog) return;
      for (const { field, instrument } of gauges) result.observe(instrument, backlog[field]);
    },
    [databaseUp, queueUp, ...gauges.map(({ instrument }) => instrument)],
  );
}
