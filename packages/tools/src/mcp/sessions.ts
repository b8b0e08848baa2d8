import type { Outbound } from "@countersign/outbound";
import { LRUCache } from "lru-cache";
import { type Endpoint, Session } from "./session.ts";

const MAX_SESSIONS = 1000;
const IDLE_MS = 15 * 60_000;

const pools = new WeakMap<Outbound, LRUCache<string, Session>>();

/**
 * The open session for an endpoint. Its headers name the tenant and the principal and hold their
 * credentials, and all of them are in the key, so a session is never shared between two of these.
 */
export function sessionFor(endpoint: Endpoint): Session {
  const pool = pools.get(endpoint.outbound) ?? newPool();
  pools.set(endpoint.outbound, pool);
  const key = JSON.stringify([endpoint.url, endpoint.headers]);
  const open = pool.get(key);
  if (open?.usable) return open;
  const session = new Session(endpoint);
  pool.set(key, session);
  return session;
}

function newPool(): LRUCache<string, Session> {
  return new LRUCache({
    max: MAX_SESSIONS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (session: Session) => void session.close(),
  });
}
