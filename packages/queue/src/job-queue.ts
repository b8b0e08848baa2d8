import { setImmediate as nextTick } from "node:timers/promises";
import { type Backend, type Consumer, type Producer, soon, succeedsSoon } from "./backend.ts";
import type { Outage } from "./outage.ts";

export interface Job<Data> {
  /** Of the jobs with one key, at most one waits, and it starts only after the active one. */
  key: string;
  data: Data;
  /** A later job with the same key replaces this one until the delay is over. */
  delayMs?: number;
}

/** Every job has a priority, since BullMQ puts those without one first. A lower number goes sooner. */
const UNRANKED = 1_000_000;
const REMOVE_WHEN_DONE = { removeOnComplete: true, removeOnFail: true };
/** The service reads none of BullMQ's events. On Postgres, a `maxLen` of 0 would keep them for ever. */
const PRODUCER = { defaultJobOptions: REMOVE_WHEN_DONE, streams: { events: { maxLen: 100 } } };
/** `drainDelay`, in seconds, bounds the wait for a job that only a frozen worker was told of. */
const CONSUMER = { runRetryDelay: 1000, drainDelay: 1 };
const RECONNECT_MS = 500;
/** An active job has stalled, or an operator has removed it. The queue itself is fine. */
const JOB_IS_GONE = /^(Missing (key|lock) for|Lock mismatch for|could not renew lock for) job/;

/** One BullMQ queue. No method throws, or waits for a server that is down. */
export class JobQueue<Data> {
  readonly #name: string;
  readonly #backend: Backend;
  readonly #outage: Outage;
  #producer: Producer | undefined;
  #unsent: Job<Data>[] = [];
  #sending: Promise<void> | undefined;

  constructor(name: string, backend: Backend, outage: Outage) {
    this.#name = name;
    this.#backend = backend;
    this.#outage = outage;
  }

  /** Adds jobs at the back, in one batch with others. Call it only after the commit that makes them due. */
  enqueue(jobs: Job<Data>[]): void {
    this.#unsent.push(...jobs);
    if (jobs.length > 0) this.#sending ??= this.#sendUnsent();
  }

  /**
   * Adds jobs at the front, in this order. One that is waiting already keeps its place, unless
   * `reorder` is set. Returns false if the queue is unavailable.
   */
  enqueueFirst(jobs: Job<Data>[], { reorder = false } = {}): Promise<boolean> {
    return this.#produce(async (producer) => {
      const added = await producer.addBulk(jobs.map((job, at) => this.#describe(job, at + 1)));
      if (!reorder) return;
      // Moving a job fails if it has finished meanwhile.
      await Promise.allSettled(added.map((job, at) => job.changePriority({ priority: at + 1 })));
    });
  }

  /** Makes BullMQ add one job now and one after each interval. Returns false if the queue is unavailable. */
  schedule(everyMs: number): Promise<boolean> {
    return this.#produce((producer) => producer.upsertJobScheduler(this.#name, { every: everyMs }));
  }

  /** `close` takes no more jobs, and waits for the active ones. */
  consume(
    handler: (data: Data) => Promise<unknown>,
    options: { concurrency?: number; lockDuration?: number; stalledInterval?: number } = {},
  ) {
    let consumer: Consumer;
    let retry: NodeJS.Timeout | undefined;
    let closed = false;
    const active = new Set<Promise<unknown>>();
    const process = async ({ data }: { data: Data }) => {
      const work = handler(data);
      active.add(work);
      await work.finally(() => active.delete(work));
    };
    const start = () => {
      consumer = this.#backend.consumer(this.#name, process, { ...CONSUMER, ...options });
      consumer.on(
        "error",
        (error) => JOB_IS_GONE.test(error.message) || this.#outage.failed(error),
      );
      // BullMQ reconnects by itself, except after a failure of its very first connection.
      consumer.waitUntilReady().catch(async (error) => {
        if (closed) return;
        this.#outage.failed(error);
        await succeedsSoon(consumer.close(true));
        if (!closed) retry = setTimeout(start, RECONNECT_MS);
      });
    };
    start();
    return {
      /** Takes no more jobs in this process, until `resume`. */
      pause: () => consumer.pause(true),
      resume: () => consumer.isPaused() && consumer.resume(),
      close: async () => {
        closed = true;
        clearTimeout(retry);
        // A consumer that is closed while it connects would keep its connection.
        if (this.#backend.isConnected()) await succeedsSoon(consumer.waitUntilReady());
        const closing = consumer.close(!this.#backend.isConnected());
        await Promise.allSettled(active);
        await succeedsSoon(closing);
      },
    };
  }

  /** Sends the last jobs first: they hand a stopping worker's runs to the others. */
  async close(): Promise<void> {
    await this.#sending;
    if (this.#producer) await succeedsSoon(this.#producer.close());
  }

  async #sendUnsent(): Promise<void> {
    await nextTick();
    while (this.#unsent.length > 0) {
      const jobs = this.#unsent.splice(0).map((job) => this.#describe(job, UNRANKED));
      await this.#produce((producer) => producer.addBulk(jobs));
    }
    this.#sending = undefined;
  }

  #describe({ key, data, delayMs }: Job<Data>, priority: number) {
    // With a `jobId` instead, BullMQ would drop a job that is added while its predecessor is active.
    const deduplication = { id: key, keepLastIfActive: true, replace: true };
    return { name: this.#name, data, opts: { deduplication, priority, delay: delayMs } };
  }

  async #produce(work: (producer: Producer) => Promise<unknown>): Promise<boolean> {
    if (!this.#backend.isConnected()) return false;
    try {
      this.#producer ??= this.#openProducer();
      await soon(work(this.#producer));
      this.#outage.recovered();
      return true;
    } catch (error) {
      this.#outage.failed(error);
      return false;
    }
  }

  #openProducer(): Producer {
    const producer = this.#backend.producer(this.#name, PRODUCER);
    producer.on("error", this.#outage.failed);
    // A producer whose first connection failed would repeat that failure for ever.
    producer.waitUntilReady().catch(() => {
      this.#producer = undefined;
      return succeedsSoon(producer.close());
    });
    return producer;
  }
}
