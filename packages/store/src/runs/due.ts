/** Finds the runs that need a worker. Raw SQL, for its recursive and lateral queries. */
import type { Tx } from "../database.ts";

export interface DueRun {
  tenantId: string;
  runId: string;
  epoch: number;
  /** What the run's count of takeovers will be once it is leased. */
  takeovers: number;
  dueInMs: number;
}

const isUnfinished = (turns: string) => `exists (
  select from runs earlier
  where earlier.tenant_id = r.tenant_id and earlier.thread_id = r.thread_id and ${turns} and earlier.ended_at is null)`;

/** Over `runs r`. A run that is queued behind another of its thread waits for that run, not for a worker. */
export const IS_NEXT_IN_THREAD = `
  (r.status <> 'queued' or r.turn = 1 or not (${isUnfinished("earlier.turn = 1")}
    or ${isUnfinished("earlier.turn > 1 and earlier.turn < r.turn")}))`;

export const IS_DUE = `r.due_at <= now() and ${IS_NEXT_IN_THREAD}`;

export const HAS_SIGNAL =
  "exists (select from signals s where s.tenant_id = r.tenant_id and s.run_id = r.id)";

/**
 * Skips through an index from one tenant that has such a run to the next, however many each has.
 * Ordering by `due_at` too keeps the planner from an index that also lists finished runs.
 */
const tenantsWith = (name: string, where: string) => `
  ${name} (tenant_id) as (
    (select r.tenant_id from runs r where ${where} order by r.tenant_id, r.due_at limit 1)
    union all
    select (select r.tenant_id from runs r where ${where} and r.tenant_id > ${name}.tenant_id
            order by r.tenant_id, r.due_at limit 1)
    from ${name} where ${name}.tenant_id is not null
  )`;

const MAX_OVERDUE = 200;

// Tenants whose runs only wait may be thousands, so they are found by their timers that are due.
// Only when those are too many to read is every tenant with a timer looked at.
const DUE = `
  with recursive ${tenantsWith("working", "r.due_at is not null and r.status <> 'waiting'")},
  ${tenantsWith("timed", "r.due_at is not null")},
  overdue as (
    select tenant_id from runs where status = 'waiting' and due_at <= now() order by due_at limit ${MAX_OVERDUE}
  ),
  busy (tenant_id) as (
    select tenant_id from working
    union select tenant_id from overdue
    union select tenant_id from timed where (select count(*) from overdue) = ${MAX_OVERDUE}
  )
  select due.tenant_id as "tenantId", due.id as "runId", due.epoch, due.takeovers, 0 as "dueInMs"
  from busy, lateral (
    select r.tenant_id, r.id, r.epoch, r.takeovers + r.leased::int as takeovers, r.due_at from runs r
    where r.tenant_id = busy.tenant_id and ${IS_DUE} and r.takeovers + r.leased::int between $2 and $3
    order by r.due_at limit $1
  ) due
  order by
    coalesce(($4::jsonb ->> due.tenant_id)::int, 0) + row_number() over (partition by due.tenant_id order by due.due_at),
    due.tenant_id <= $5, due.tenant_id
  limit $1`;

export interface DueOptions {
  limit: number;
  /** Only runs that, once leased, will have been taken over this often. */
  takeovers: [least: number, most: number];
  /** By tenant, the slots that it has on this worker. */
  slots: ReadonlyMap<string, number>;
  /** The tenant that was served last; among equals, the ones after it come first. */
  afterTenant: string;
}

/**
 * The due runs, in a fair order: each is of the tenant that would then have the fewest slots. With
 * round robin, a tenant whose runs are short would lose every slot to one whose runs are long.
 */
export function selectDueRuns(tx: Tx, options: DueOptions): Promise<DueRun[]> {
  const { limit, takeovers, afterTenant } = options;
  const slots = JSON.stringify(Object.fromEntries(options.slots));
  return tx.prepared("due_runs", DUE, [limit, ...takeovers, slots, afterTenant]);
}

const NEXT_DUE = `
  select * from (
    select tenant_id as "tenantId", id as "runId", epoch, takeovers,
      case when ${HAS_SIGNAL} then 0 else ceil(extract(epoch from due_at - now()) * 1000)::float8 end as "dueInMs"
    from runs r where tenant_id = $1 and id = any ($2) and not leased
  ) unleased where "dueInMs" < $3`;

/** Those of the runs that no worker has, and that are due within `withinMs`. A run with a signal is due now. */
export function selectSoonDue(tx: Tx, tenantId: string, runIds: string[], withinMs: number) {
  return tx.prepared<DueRun>("soon_due", NEXT_DUE, [tenantId, runIds, withinMs]);
}
