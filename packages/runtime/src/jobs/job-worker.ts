/** Works on one queue's jobs, and runs the sweeper that makes up for lost ones. */
import type { Job, JobQueue } from "@countersign/queue";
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
  /** Reads from Postgres what is due, in a fair order. */
  findDue(): Promise<Job<Data>[]>;
  /** Told after each sweep which tenants have jobs for which this worker has no slot. */
  onWaiting?(tenants: string[]): void;
  /** Must take a lease first, since a job may be stale or repeated. Returns whether it got one. */
  handle(data: Data): Promise<boolean>;
}

export function startJobWorker<Data extends { tenantId: string }>(
  log: Logger,
  queue: JobQueue<Data>,
  { name, concurrency, leaseMs, sweepMs, findDue, onWaiting, handle }: JobWorkerOptions<Data>,
): Periodic {
  const active = new Set<Promise<unknown>>();
  const handleOrLog = logFirstFailure(log, `cannot start ${name}`, handle);

  function start(data: Data): Promise<boolean | undefined> {
    const work = handleOrLog(data).finally(() => active.delete(work));
    active.add(work);
    return work;
  }

  let freedSinceRanking = 0;

  /** BullMQ has no groups, so tenants that compete for slots are ranked by priority. */
  async function enqueueDue(isFull: boolean) {
    freedSinceRanking = 0;
    const jobs = await findDue();
    const waiting = isFull ? [...new Set(jobs.map(({ data }) => data.tenantId))] : [];
    const reorder = waiting.length > 1;
    const isQueued = jobs.length === 0 || (await queue.enqueueFirst(jobs, { reorder }));
    return { waiting, unqueued: isQueued ? [] : jobs };
  }

  /** A ranking is stale once a quarter of the slots have come free, so it is redone before the next is filled. */
  async function process(data: Data): Promise<void> {
    // BullMQ does not count the jobs that the sweeper started. One too many is dropped, and a sweep enqueues it again.
    if (active.size >= concurrency) return consumer.pause();
    const wasFull = (await start(data)) && active.size + 1 >= concurrency;
    if (wasFull && ++freedSinceRanking >= concurrency / 4) await enqueueDue(true).catch(() => {});
  }

  async function sweep(): Promise<void> {
    if (active.size < concurrency) consumer.resume();
    const { waiting, unqueued } = await enqueueDue(active.size >= concurrency);
    onWaiting?.(waiting);
    // While the queue is down, the sweeper calls the handler itself.
    for (const { data } of unqueued.slice(0, Math.max(0, concurrency - active.size))) {
      void start(data).then((leased) => leased && sweeper.trigger());
    }
  }

  const lockDuration = Math.min(leaseMs, MAX_LOCK_MS);
  const consumer = queue.consume(process, { concurrency, lockDuration, stalledInterval: 1000 });
  // A plain timer, since a flush of Redis would delete a job scheduler.
  const sweeper = startPeriodic(log, `find due ${name}`, sweepMs, sweep);
  return {
    trigger: sweeper.trigger,
    async close() {
      await Promise.all([consumer.close(), sweeper.close()]);
      await Promise.all(active);
    },
  };
}
