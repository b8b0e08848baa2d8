import type { MessageBody } from "@countersign/core";
import type { Commit, Lease, LeasedRun, LeaseStatus } from "@countersign/engine";
import { parseStored } from "../codec/json.ts";
import { sealCodec } from "../codec/records.ts";
import { decodeRun, type RunRow } from "../codec/run.ts";
import type { Sql } from "../database.ts";

export interface LeaseOptions {
  limit: number;
  leaseMs: number;
  /** By tenant, the slots that it has on this worker. */
  slots: ReadonlyMap<string, number>;
  /** The tenant that was served last; among equals, the ones after it come first. */
  afterTenant: string;
  /** Whether to take over runs whose lease has expired. */
  mayTakeOver: boolean;
  /** Only runs that will then have been taken over this often, at least and at most. */
  takeovers: [least: number, most: number];
}

/** Over `runs r`. A run that is queued behind another of its thread waits for that run, not for a worker. */
export const IS_DUE = `
  r.due_at <= now() and (r.status <> 'queued' or r.turn = 1 or not exists (
    select from runs earlier
    where earlier.tenant_id = r.tenant_id and earlier.thread_id = r.thread_id
      and earlier.turn < r.turn and earlier.ended_at is null))`;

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

/**
 * Tenants whose runs only wait may be thousands, so they are found by their timers that are due.
 * Only when those are too many to read is every tenant with a timer looked at.
 */
const TENANTS = `
  ${tenantsWith("working", "r.due_at is not null and r.status <> 'waiting'")},
  ${tenantsWith("timed", "r.due_at is not null")},
  overdue as (
    select tenant_id from runs where status = 'waiting' and due_at <= now() order by due_at limit ${MAX_OVERDUE}
  ),
  busy (tenant_id) as (
    select tenant_id from working
    union select tenant_id from overdue
    union select tenant_id from timed where (select count(*) from overdue) = ${MAX_OVERDUE}
  )`;

// Each slot goes to the tenant that then has the fewest, whatever the backlogs. With round robin, a
// tenant whose runs are short would lose every slot to one whose runs are long.
const LEASE = `
  with recursive ${TENANTS},
  chosen as (
    select due.tenant_id, due.id
    from busy, lateral (
      select r.tenant_id, r.id, r.due_at from runs r
      where r.tenant_id = busy.tenant_id and ${IS_DUE}
        and ($4 or not r.leased) and r.takeovers + r.leased::int between $5 and $6
      order by r.due_at limit $1 for no key update skip locked
    ) due
    order by
      coalesce(($7::jsonb ->> due.tenant_id)::int, 0) + row_number() over (partition by due.tenant_id order by due.due_at),
      due.tenant_id <= $3, due.tenant_id
    limit $1
  )
  update runs r set
    epoch = r.epoch + 1, leased = true, takeovers = r.takeovers + r.leased::int,
    due_at = now() + $2 * interval '1 millisecond'
  from chosen where r.tenant_id = chosen.tenant_id and r.id = chosen.id
  returning r.tenant_id, r.id, r.epoch, r.version, r.takeovers, r.origin, r.state, r.seal,
    (select config_revision from tenants where id = r.tenant_id) as revision,
    case when r.status = 'queued' and r.turn = 1 and r.parent_run_id is null
      and not exists (select from signals s where s.tenant_id = r.tenant_id and s.run_id = r.id)
      then r.opening end as opening,
    case when r.status = 'queued' then
      (select body from contents c where c.tenant_id = r.tenant_id and c.run_id = r.id and c.seq = 1) end as input`;

interface LeasedRow extends RunRow {
  tenant_id: string;
  id: string;
  epoch: number;
  version: number;
  takeovers: number;
  revision: number | null;
  input: string | null;
  seal: string | null;
}

export async function leaseRuns(
  sql: Sql,
  { limit, leaseMs, slots, afterTenant, mayTakeOver, takeovers }: LeaseOptions,
): Promise<LeasedRun[]> {
  const rows = await sql.prepared<LeasedRow>("lease_runs", LEASE, [
    limit,
    leaseMs,
    afterTenant,
    mayTakeOver,
    ...takeovers,
    JSON.stringify(Object.fromEntries(slots)),
  ]);
  return rows.map((row) => {
    const { epoch, version, revision, input } = row;
    const lease = { tenantId: row.tenant_id, runId: row.id, epoch, takeovers: row.takeovers };
    if (!row.opening || input === null || revision === null) return { ...lease, loaded: null };
    const run = decodeRun(row, parseStored<MessageBody>(input));
    const state = { run, messages: [], calls: [], approvals: [], budget: null };
    const seal = sealCodec.decode(row.seal);
    return {
      ...lease,
      loaded: { state, version, epoch, leased: true, seal, revision, signals: [] },
    };
  });
}

const DUE_TENANTS = `
  with recursive ${TENANTS}
  select busy.tenant_id from busy, lateral (
    select from runs r where r.tenant_id = busy.tenant_id and ${IS_DUE} order by r.due_at limit 1
  ) due`;

/** The tenants that have a run to lease. */
export async function selectDueTenants(sql: Sql): Promise<string[]> {
  const rows = await sql.prepared<{ tenant_id: string }>("due_tenants", DUE_TENANTS, []);
  return rows.map((row) => row.tenant_id);
}

/** Extends the leases that run low, and reports on all. A row that is locked is being committed, which extends it too. */
export function renewLeases(sql: Sql, leases: Lease[], leaseMs: number): Promise<LeaseStatus[]> {
  return sql.query(
    `with given as (select * from unnest($1::text[], $2::text[], $3::int[]) as given (tenant_id, id, epoch)),
     low as (
       select r.* from given, lateral (
         select tenant_id, id from runs r
         where r.tenant_id = given.tenant_id and r.id = given.id and r.epoch = given.epoch and r.leased
           and r.due_at < now() + $4 * interval '0.7 milliseconds'
         for no key update skip locked
       ) r
     ),
     renewed as (
       update runs r set due_at = now() + $4 * interval '1 millisecond'
       from low where r.tenant_id = low.tenant_id and r.id = low.id
     )
     select r.* from given, lateral (
       select id, epoch, version,
         exists (select from signals s where s.tenant_id = r.tenant_id and s.run_id = r.id) as signalled
       from runs r where r.tenant_id = given.tenant_id and r.id = given.id limit 1
     ) r`,
    [
      leases.map(({ tenantId }) => tenantId),
      leases.map(({ runId }) => runId),
      leases.map(({ epoch }) => epoch),
      leaseMs,
    ],
  );
}

/** Sets how much longer a lease lasts, from the end of any wait for the run's lock. False if it has been lost. */
export async function setLease(
  sql: Sql,
  { tenantId, runId, epoch }: Lease,
  ms: number,
): Promise<boolean> {
  const rows = await sql.query(
    `update runs set due_at = clock_timestamp() + $4 * interval '1 millisecond'
     where tenant_id = $1 and id = (
       select id from runs where tenant_id = $1 and id = $2 and epoch = $3 and leased for no key update
     ) returning 1`,
    [tenantId, runId, epoch, ms],
  );
  return rows.length > 0;
}

/**
 * Whether a commit whose reply was lost took place. It may still be on its way, so the version that
 * it builds on is used up first: after that it has either happened or never will.
 * A commit without events sends nothing and may be made twice, so for it the answer is always no.
 */
export async function checkCommit(
  sql: Sql,
  { tenantId, runId, epoch }: Lease,
  { version, change }: Commit,
): Promise<boolean> {
  await sql.query(
    "update runs set version = version + 1 where tenant_id = $1 and id = $2 and epoch = $3 and version = $4",
    [tenantId, runId, epoch, version],
  );
  const last = change.records.events.at(-1);
  if (!last) return false;
  const rows = await sql.query(
    "select from events where tenant_id = $1 and run_id = $2 and seq = $3 and hash = $4",
    [tenantId, runId, last.seq, last.hash],
  );
  return rows.length > 0;
}
