import { Redis, type RedisOptions } from "ioredis";
import type { Outage } from "./outage.ts";

export interface RedisTarget {
  url: string;
  /** Starts every key and channel, so that deployments can share a server. */
  prefix: string;
}

/** Commands fail at once while Redis is unavailable, and a connection that has gone silent is made anew. */
export const FAIL_FAST: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  socketTimeout: 5000,
};

/** A connection that reconnects for as long as it takes. */
export function connectRedis(url: string, outage: Outage, options: RedisOptions): Redis {
  const redis = new Redis(url, {
    connectTimeout: 2000,
    disconnectTimeout: 100,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
    ...options,
  });
  redis.on("error", outage.failed);
  redis.on("ready", outage.recovered);
  return redis;
}
