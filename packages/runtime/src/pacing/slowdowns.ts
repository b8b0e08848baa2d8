/** What one worker knows of its tenants' models, so that a model which is not slowed costs no query. */
import { selectSlowed } from "@countersign/store";
import { LRUCache } from "lru-cache";
import type { Runtime } from "../runtime.ts";

const CHANNEL = "slowdowns";
/** How often a worker that is asking models reads which are slowed, in case it missed a message. */
const READ_MS = 500;
/** A worker takes a model for slowed this long on hearing of a 429, by when it has read the real time. */
const PRESUMED_MS = 120_000;
const MAX_MODELS = 50_000;

/** Times are by `performance.now()`. */
export interface ModelActivity {
  slowedUntil: number;
  /** The requests under way, oldest first. */
  requests: Set<{ startedAt: number }>;
  /** The latest answer. `recent` counts it and those before it, each less as it ages. */
  answer?: { runId: string; at: number; recent: number };
}

export interface Slowdowns {
  activityOf(tenantId: string, limiter: string): ModelActivity;
  /** Tells every worker that the model has answered 429. */
  announce(tenantId: string, limiter: string): void;
  close(): void;
}

export function watchSlowdowns({ db, bus }: Runtime): Slowdowns {
  const models = new LRUCache<string, ModelActivity>({ max: MAX_MODELS });
  let readAt = -Infinity;

  function activityAt(key: string): ModelActivity {
    let activity = models.get(key);
    if (!activity) {
      activity = { slowedUntil: 0, requests: new Set() };
      models.set(key, activity);
    }
    return activity;
  }

  function slow(key: string, forMs = PRESUMED_MS): void {
    activityAt(key).slowedUntil = performance.now() + forMs;
  }

  async function read(): Promise<void> {
    readAt = Infinity;
    const slowed = await selectSlowed(db.acrossTenants).catch(() => []);
    for (const { tenantId, name, forMs } of slowed) slow(`${tenantId}/${name}`, forMs);
    readAt = performance.now();
  }

  return {
    activityOf(tenantId, limiter) {
      if (performance.now() - readAt > READ_MS) void read();
      return activityAt(`${tenantId}/${limiter}`);
    },
    announce: (tenantId, limiter) => bus.publish(CHANNEL, `${tenantId}/${limiter}`),
    close: bus.subscribe(CHANNEL, slow),
  };
}
