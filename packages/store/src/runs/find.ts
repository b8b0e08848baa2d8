/** Reads runs and threads for the API. */
import type { Run } from "@countersign/agent";
import type { OutsideWait, Seal, ThreadResource } from "@countersign/core";
import { and, desc, eq, exists, gte, lt, sql } from "drizzle-orm";
import { sealCodec } from "../codec/records.ts";
import { decodeRun, type RunRow } from "../codec/run.ts";
import type { Sql, Tx } from "../database.ts";
import { runs, runTags, threads } from "../schema/runs.ts";
import { tagOf } from "./insert.ts";

type Page = { limit: number; after?: string | undefined };

export interface RunFilter {
  status?: string | undefined;
  agent?: string | undefined;
  thread_id?: string | undefined;
  parent_run_id?: string | undefined;
  principal?: string | undefined;
  stop_code?: string | undefined;
  metadata?: [key: string, value: string][];
  created_after?: Date | undefined;
  created_before?: Date | undefined;
}

/** A run without its input and initial messages. Raw SQL: prepared, because clients poll it. */
export async function selectRun(
  tx: Sql,
  tenantId: string,
  id: string,
): Promise<(Run & { seal: Seal | null }) | null> {
  const [row] = await tx.prepared<RunRow & { seal: string | null }>(
    "select_run",
    "select origin, state, seal from runs where tenant_id = $1 and id = $2",
    [tenantId, id],
  );
  return row ? { ...decodeRun(row), seal: sealCodec.decode(row.seal) } : null;
}

export async function selectRuns(tx: Tx, tenantId: string, filter: RunFilter, page: Page) {
  const { thread_id, principal, created_after, created_before } = filter;
  const matches = and(
    eq(runs.tenantId, tenantId),
    runConditions(tx, filter),
    thread_id === undefined ? undefined : eq(runs.threadId, thread_id),
    principal === undefined ? undefined : eq(runs.principalId, principal),
    created_after && gte(runs.createdAt, created_after),
    created_before && lt(runs.createdAt, created_before),
    page.after === undefined ? undefined : lt(runs.id, page.after),
  );
  const rows = await tx.orm
    .select({ origin: runs.origin, state: runs.state })
    .from(runs)
    .where(matches)
    .orderBy(desc(runs.id))
    .limit(page.limit);
  return rows.map((row) => decodeRun(row));
}

function runConditions(tx: Tx, { status, agent, parent_run_id, stop_code, metadata }: RunFilter) {
  const ofRun = and(eq(runTags.tenantId, runs.tenantId), eq(runTags.runId, runs.id));
  const hasTag = ([key, value]: [string, string]) => {
    const matches = and(ofRun, eq(runTags.tag, tagOf(key, value)));
    return exists(tx.orm.select().from(runTags).where(matches));
  };
  // A stop code implies a status, and naming the status lets the query use an index.
  const stoppedAs = stop_code === "completed" || stop_code === "cancelled" ? stop_code : "failed";
  return and(
    status === undefined ? undefined : eq(runs.status, status),
    agent === undefined ? undefined : eq(runs.agent, agent),
    parent_run_id === undefined ? undefined : eq(runs.parentRunId, parent_run_id),
    stop_code === undefined ? undefined : eq(runs.stopCode, stop_code),
    stop_code === undefined ? undefined : eq(runs.status, stoppedAs),
    ...(metadata ?? []).map(hasTag),
  );
}

/** A filter on a run's fields selects the threads that contain a matching run. */
export async function selectThreads(
  tx: Tx,
  tenantId: string,
  filter: RunFilter,
  page: Page,
): Promise<(ThreadResource & { firstRunId: string })[]> {
  const { thread_id, principal, created_after, created_before } = filter;
  // Table names are written out: Drizzle drops them from columns in a single-table select list.
  const inThread = sql`runs.tenant_id = threads.tenant_id and runs.thread_id = threads.id`;
  const activeRun = sql`select runs.id from runs where ${inThread} and ended_at is null order by turn limit 1`;
  const ofRun = runConditions(tx, filter);
  const matches = and(
    eq(threads.tenantId, tenantId),
    ofRun && exists(tx.orm.select().from(runs).where(and(inThread, ofRun))),
    thread_id === undefined ? undefined : eq(threads.id, thread_id),
    principal === undefined ? undefined : eq(threads.principalId, principal),
    created_after && gte(threads.createdAt, created_after),
    created_before && lt(threads.createdAt, created_before),
    page.after === undefined ? undefined : lt(threads.firstRunId, page.after),
  );
  const rows = await tx.orm
    .select({
      id: threads.id,
      principal_id: threads.principalId,
      active_run_id: sql<string | null>`(${activeRun})`,
      tainted: sql<boolean>`(select bool_or(tainted) from runs where ${inThread})`,
      createdAt: threads.createdAt,
      firstRunId: threads.firstRunId,
    })
    .from(threads)
    .where(matches)
    .orderBy(desc(threads.firstRunId))
    .limit(page.limit);
  return rows.map(({ createdAt, ...row }) => ({ ...row, created_at: createdAt.toISOString() }));
}

/** The runs of a thread that have not ended, oldest first. */
export async function selectUnfinished(
  tx: Sql,
  tenantId: string,
  threadId: string,
): Promise<Run[]> {
  const rows = await tx.query<RunRow>(
    "select origin, state from runs where tenant_id = $1 and thread_id = $2 and ended_at is null order by turn",
    [tenantId, threadId],
  );
  return rows.map((row) => decodeRun(row));
}

/** Counts top-level runs that are queued or running, and stops at `max`. */
export async function countActiveRuns(tx: Sql, tenantId: string, max: number): Promise<number> {
  const [row] = await tx.query<{ count: number }>(
    `select count(*) from (
       select from runs where tenant_id = $1 and status in ('queued', 'running') and parent_run_id is null limit $2
     ) active`,
    [tenantId, max],
  );
  return row?.count ?? 0;
}

/** Filters `waits` to those that nobody has answered yet. */
export async function selectOpenWaits(
  tx: Sql,
  tenantId: string,
  waits: OutsideWait[],
): Promise<OutsideWait[]> {
  const open = await tx.query<{ id: string }>(
    `select id from approvals where tenant_id = $1 and id = any ($2) and status = 'pending'
     union all select id from tool_calls where tenant_id = $1 and id = any ($2) and status in ('running', 'unknown')
     union all select id from runs where tenant_id = $1 and id = any ($2) and status = 'waiting'`,
    [tenantId, waits.map(({ id }) => id)],
  );
  return waits.filter((wait) => open.some(({ id }) => id === wait.id));
}
