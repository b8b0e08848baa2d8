import { randomUUID } from "node:crypto";
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import type pg from "pg";
import {
  type Backend,
  type Consumer,
  type Producer,
  postgresBackend,
  redisBackend,
} from "./backend.ts";
import { type Log, type Outage, watchOutage } from "./outage.ts";
import type { RedisTarget } from "./redis.ts";

export type Bell = "runs" | "deliveries";

interface Closable {
  close(): Promise<void>;
}

/**
 * Postgres owns the work. A job is only a doorbell, after which a worker claims whatever is due.
 * Workers also poll, so a lost or repeated ring costs at most a short delay.
 */
export interface Queue extends Closable {
  /** Never throws or waits. Rings made while one is on its way become a single further ring. */
  ring(bell: Bell): void;
  /**
   * A consumer answers one ring at a time, so `handler` should start the work and return.
   * While `isIdle` holds, it hears this process's rings at once, and no job is made for them.
   */
  consume(bell: Bell, handler: () => void, isIdle?: () => boolean): Closable;
  healthy(): Promise<boolean>;
}

/** Job ids repeat after this many, which bounds the rings that wait while no worker runs. */
const MAX_WAITING_RINGS = 64;
const RETRY_MS = 500;
/** BullMQ waits for a server that is away; nothing here is worth that. */
const PATIENCE_MS = 1000;

export function openQueue(target: { redis: RedisTarget } | { pool: pg.Pool }, log: Log): Queue {
  const outage = watchOutage(log, "The queue");
  const backend =
    "redis" in target ? redisBackend(target.redis, outage) : postgresBackend(target.pool, outage);
  const ringers = {
    runs: createRinger("runs", backend, outage),
    deliveries: createRinger("deliveries", backend, outage),
  };
  const consumers: Closable[] = [];
  const nearby = new Map<Bell, { handler(): void; isIdle(): boolean }>();
  return {
    ring(bell) {
      const own = nearby.get(bell);
      if (own?.isIdle()) own.handler();
      else ringers[bell].ring();
    },
    consume(bell, handler, isIdle = () => false) {
      const consumer = keepConsuming(() => backend.consumer(bell, async () => handler()), outage);
      consumers.push(consumer);
      nearby.set(bell, { handler, isIdle });
      return consumer;
    },
    healthy: () => succeedsSoon(backend.ping()),
    async close() {
      await Promise.all([...Object.values(ringers), ...consumers].map((each) => each.close()));
      await succeedsSoon(backend.close());
    },
  };
}

function createRinger(bell: Bell, backend: Backend, outage: Outage): Closable & { ring(): void } {
  const origin = randomUUID();
  let producer: Producer | undefined;
  let sending: Promise<void> | undefined;
  let sent = 0;
  let wanted = false;
  let closed = false;

  async function send() {
    try {
      producer ??= backend.producer(bell);
      const jobId = `${origin}-${sent++ % MAX_WAITING_RINGS}`;
      await producer.add(bell, {}, { jobId, removeOnComplete: true, removeOnFail: true });
      outage.recovered();
    } catch (error) {
      outage.failed(error);
      // One that failed while it connected would repeat that failure for ever.
      if (producer) await succeedsSoon(producer.close());
      producer = undefined;
      await delay(RETRY_MS, undefined, { ref: false });
    }
  }

  async function drain() {
    await nextTurn();
    while (wanted) {
      wanted = false;
      await send();
    }
    sending = undefined;
  }

  return {
    ring() {
      if (closed) return;
      wanted = true;
      sending ??= drain();
    },
    async close() {
      closed = true;
      // The last ring tells other workers of the runs that this one has handed back.
      if (sending) await succeedsSoon(sending);
      wanted = false;
      if (producer) await succeedsSoon(producer.close());
    },
  };
}

/** BullMQ reconnects by itself, except after a failure of its very first connection. */
function keepConsuming(open: () => Consumer, outage: Outage): Closable {
  let consumer: Consumer;
  let retry: NodeJS.Timeout | undefined;
  let closing: Promise<unknown> | undefined;

  function start() {
    consumer = open();
    consumer.waitUntilReady().catch(async (error) => {
      if (closing) return;
      outage.failed(error);
      await succeedsSoon(consumer.close(true));
      if (!closing) retry = setTimeout(start, RETRY_MS);
    });
  }

  start();
  return {
    async close() {
      clearTimeout(retry);
      closing ??= succeedsSoon(consumer.close(true));
      await closing;
    },
  };
}

function succeedsSoon(work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    work
      .then(
        () => resolve(true),
        () => resolve(false),
      )
      .finally(() => clearTimeout(timer));
  });
}
