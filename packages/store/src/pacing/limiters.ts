import type { LimiterState } from "@countersign/engine";
import { gt, lt, sql } from "drizzle-orm";
import { limiterCodec } from "../codec/records.ts";
import type { Tx } from "../database.ts";
import { fromNow, NOW } from "../query.ts";
import { lockNames } from "../runs/operations.ts";
import { limiters } from "../schema/pacing.ts";

const DAY_MS = 86_400_000;

/** A limiter under its lock. */
export interface LockedLimiter {
  name: string;
  /** Null until it is first used. */
  state: LimiterState | null;
  inFlight: number;
  waiting: number;
}

// Raw SQL, so that it can be prepared. The counts are of the rows that its own deletion leaves.
const READ = `
  with now as (select clock_timestamp() as at),
  lapsed as (delete from permits where tenant_id = $1 and limiter = any ($2) and expires_at <= (select at from now))
  select wanted.name, (extract(epoch from now.at) * 1000)::float8 as now, counts.*,
    (select state from limiters where tenant_id = $1 and name = wanted.name) as state
  from now, unnest($2::text[]) as wanted (name), lateral (
    select count(*) filter (where granted) as "inFlight", count(*) filter (where not granted) as waiting
    from permits where tenant_id = $1 and limiter = wanted.name and expires_at > now.at
  ) counts`;

/** Locks limiters until the transaction ends, and drops their lapsed permits. `now` is the database's time. */
export async function lockLimiters(tx: Tx, tenantId: string, names: string[]) {
  await lockNames(tx, tenantId, names);
  type Row = Omit<LockedLimiter, "state"> & { now: number; state: string | null };
  const rows = await tx.prepared<Row>("read_limiters", READ, [tenantId, [...new Set(names)]]);
  const locked = rows.map(
    ({ name, inFlight, waiting, state }): LockedLimiter => ({
      name,
      inFlight,
      waiting,
      state: state === null ? null : limiterCodec.decode(state),
    }),
  );
  return { now: rows[0]?.now ?? 0, locked };
}

export async function putLimiters(
  { orm }: Tx,
  tenantId: string,
  changed: LockedLimiter[],
): Promise<void> {
  const rows = changed.flatMap(({ name, state }) => {
    const slowedUntil = state?.slowdown ? new Date(state.slowdown.until) : null;
    return state
      ? { tenantId, name, state: limiterCodec.encode(state), slowedUntil, usedAt: NOW }
      : [];
  });
  const set = { state: sql`excluded.state`, slowedUntil: sql`excluded.slowed_until`, usedAt: NOW };
  if (rows.length === 0) return;
  await orm
    .insert(limiters)
    .values(rows)
    .onConflictDoUpdate({ target: [limiters.tenantId, limiters.name], set });
}

/** The models of all tenants that are slowed after a 429, and for how much longer. */
export function selectSlowed({ orm }: Tx) {
  const forMs = sql<number>`(extract(epoch from ${limiters.slowedUntil} - now()) * 1000)::float8`;
  return orm
    .select({ tenantId: limiters.tenantId, name: limiters.name, forMs })
    .from(limiters)
    .where(gt(limiters.slowedUntil, NOW));
}

/** A limiter that has not been used for a day holds nothing back. */
export async function deleteIdleLimiters({ orm }: Tx): Promise<void> {
  await orm.delete(limiters).where(lt(limiters.usedAt, fromNow(-DAY_MS)));
}
