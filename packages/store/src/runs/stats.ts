/**
 * Counts for `GET /v1/stats`. Ids sort by time, so a span is a range of ids. Runs are counted in an
 * index alone; what needs a table's rows reads a bounded number of them.
 */
import type { RunStatus, StopCode } from "@countersign/core";
import type { Sql } from "../database.ts";

/** From the first id up to, but without, the second. */
export type IdRange = [from: string, to: string];

/** `interval` is a position in `ranges`. */
export function countRuns(tx: Sql, tenantId: string, statuses: RunStatus[], ranges: IdRange[]) {
  return tx.query<{ interval: number; status: RunStatus; count: number }>(
    `select span.n - 1 as interval, wanted.status, (
       select count(*) from runs
       where tenant_id = $1 and status = wanted.status and id >= span.low and id < span.high
     ) as count
     from unnest($2::text[]) wanted (status), unnest($3::text[], $4::text[]) with ordinality span (low, high, n)`,
    [tenantId, statuses, ranges.map(([from]) => from), ranges.map(([, to]) => to)],
  );
}

export function countFailures(tx: Sql, tenantId: string, codes: StopCode[], range: IdRange) {
  return tx.query<{ code: StopCode; runs: number }>(
    `select stop_code as code, count(*) as runs from runs
     where tenant_id = $1 and status = 'failed' and stop_code = any ($2) and id >= $3 and id < $4
     group by 1 order by 2 desc, 1`,
    [tenantId, codes, ...range],
  );
}

export function sumCostByDay(tx: Sql, tenantId: string, days: string[]) {
  return tx.query<{ day: string; cost_usd: number }>(
    `select wanted.day, (
       select coalesce(sum(cost_usd), 0)::float8 from spending where tenant_id = $1 and day = wanted.day::date
     ) as cost_usd
     from unnest($2::text[]) wanted (day) order by 1`,
    [tenantId, days],
  );
}

export async function countPendingApprovals(tx: Sql, tenantId: string, ranges: IdRange[]) {
  const counts = await tx.query<{ count: number }>(
    `select (
       select count(*) from approvals
       where tenant_id = $1 and status = 'pending' and id >= span.low and id < span.high
     ) as count
     from unnest($2::text[], $3::text[]) with ordinality span (low, high, n) order by span.n`,
    [tenantId, ranges.map(([from]) => from), ranges.map(([, to]) => to)],
  );
  const [oldest] = await tx.query<{ created_at: Date }>(
    "select created_at from approvals where tenant_id = $1 and status = 'pending' order by id limit 1",
    [tenantId],
  );
  return { counts: counts.map(({ count }) => count), oldestAt: oldest?.created_at ?? null };
}

/** Over the newest `limit` calls in the range. */
export function countCallsByTool(tx: Sql, tenantId: string, range: IdRange, limit: number) {
  return tx.query<
    { tool: string | null } & Record<"calls" | "failed" | "invalid" | "denied", number>
  >(
    `select tool, count(*) as calls,
       count(*) filter (where status in ('failed', 'timed_out', 'unknown')) as failed,
       count(*) filter (where status = 'invalid') as invalid,
       count(*) filter (where status in ('denied', 'rejected')) as denied
     from (
       select tool, status from tool_calls
       where tenant_id = $1 and id >= $2 and id < $3 order by id desc limit $4
     ) newest
     group by 1 order by 2 desc, 1`,
    [tenantId, ...range, limit],
  );
}

/** Over the newest `limit` runs in the range that a loop stopped. */
export function countLoopsByTool(tx: Sql, tenantId: string, range: IdRange, limit: number) {
  return tx.query<{ tool: string; runs: number }>(
    `select last.tool, count(*) as runs
     from (
       select id from runs
       where tenant_id = $1 and status = 'failed' and stop_code = 'loop_detected' and id >= $2 and id < $3
       order by id desc limit $4
     ) looped, lateral (
       select tool from tool_calls where tenant_id = $1 and run_id = looped.id order by seq desc limit 1
     ) last
     where last.tool is not null group by 1 order by 2 desc, 1`,
    [tenantId, ...range, limit],
  );
}
