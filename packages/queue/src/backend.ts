import { createPostgresBackend, Queue, Worker } from "bullmq";
import type pg from "pg";
import type { Outage } from "./outage.ts";
import { connectRedis, FAIL_FAST, type RedisTarget } from "./redis.ts";

export type Producer = Pick<Queue, "close"> & {
  add(...job: Parameters<Queue["add"]>): Promise<unknown>;
};
export type Consumer = Pick<Worker, "close"> & { waitUntilReady(): Promise<unknown> };

/** Where BullMQ keeps its jobs. */
export interface Backend {
  producer(name: string): Producer;
  consumer(name: string, handler: () => Promise<void>): Consumer;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

/** Nobody reads BullMQ's event stream. */
const NO_EVENTS = { streams: { events: { maxLen: 0 } } };
const RETRY_SOON = { runRetryDelay: 1000 };

export function redisBackend({ url, prefix }: RedisTarget, outage: Outage): Backend {
  const sending = connectRedis(url, outage, FAIL_FAST);
  const receiving = connectRedis(url, outage, { maxRetriesPerRequest: null, lazyConnect: true });
  return {
    producer: (name) =>
      new Queue(name, { connection: sending, prefix, ...NO_EVENTS }).on("error", outage.failed),
    consumer: (name, handler) =>
      new Worker(name, handler, { connection: receiving, prefix, ...RETRY_SOON }).on(
        "error",
        outage.failed,
      ),
    ping: () => sending.ping(),
    async close() {
      sending.disconnect();
      receiving.disconnect();
    },
  };
}

/** `pool` must have `bullmq` as its search path, and a connection to spare for each consumer. */
export function postgresBackend(pool: pg.Pool, outage: Outage): Backend {
  const options = { connection: pool };
  return {
    producer: (name) =>
      new Queue(name, { ...options, ...NO_EVENTS }, createPostgresBackend).on(
        "error",
        outage.failed,
      ),
    consumer: (name, handler) =>
      new Worker(name, handler, { ...options, ...RETRY_SOON }, createPostgresBackend).on(
        "error",
        outage.failed,
      ),
    ping: () => pool.query("SELECT 1"),
    close: () => pool.end(),
  };
}
