/** Works on one queue's jobs, and runs the sweeper that makes up for lost ones. */
import type { Job, JobQueue } from "@countersign/queue";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { logFirstFailure } from "../failure.ts";
import { type Periodic, startPeriodic } from "./periodic.ts";

/** A job whose worker dies before it has taken the lease in Postgres waits this long at most. */
const MAX_LOCK_MS = 15_000;

export interface JobWorkerOptions<Data> {
  /** What the jobs are, for the log. */
  name: string;
  concurrency: number;
  leaseMs: number;
  sweepMs: number;
  /** Reads from Postgres what is due, in a fair order. `isFull`: this worker has no free slot. */
  findDue(isFull: boolean): Promise<Job<Data>[]>;
  /** Must take a lease first, since a job may be stale or repeated. Returns whether it got one. */
  handle(data: Data): Promise<boolean>;
}

export function startJobWorker<Data extends { tenantId: string }>(
  log: Logger,
  queue: JobQueue<Data>,
  { name, concurrency, leaseMs, sweepMs, findDue, handle }: JobWorkerOptions<Data>,
): Periodic {
  // BullMQ keeps to `concurrency` too, but does not count the jobs that the sweeper starts.
  const slots = pLimit(concurrency);
  const active = new Set<Promise<unknown>>();
  const handleOrLog = logFirstFailure(log, `cannot start ${name}`, handle);

  function start(data: Data): Promise<boolean | undefined> {
    const work = slots(handleOrLog, data).finally(() => active.delete(work));
    active.add(work);
    return work;
  }

  async function sweep(): Promise<void> {
    const isFull = active.size >= concurrency;
    const jobs = await findDue(isFull);
    if (jobs.length === 0) return;
    // BullMQ has no groups, so tenants that compete for slots are ranked by priority.
    const reorder = isFull && new Set(jobs.map(({ data }) => data.tenantId)).size > 1;
    if (await queue.enqueueFirst(jobs, { reorder })) return;
    // The queue is down, so the sweeper calls the handler itself.
    for (const { data } of jobs.slice(0, Math.max(0, concurrency - active.size))) {
      void start(data).then((leased) => leased && sweeper.trigger());
    }
  }

  // A plain timer, since a flush of Redis would delete a job scheduler.
  const sweeper = startPeriodic(log, `find due ${name}`, sweepMs, sweep);
  const lockDuration = Math.min(leaseMs, MAX_LOCK_MS);
  const consumer = queue.consume(start, { concurrency, lockDuration, stalledInterval: 1000 });
  return {
    trigger: sweeper.trigger,
    async close() {
      await Promise.all([consumer.close(), sweeper.close()]);
      await Promise.all(active);
    },
  };
}
