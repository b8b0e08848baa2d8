/** Reads runs and threads for the API. */

import type { Run } from "@countersign/agent";
import type { ThreadResource } from "@countersign/core";
import type { RunIdentity } from "@countersign/gate";
import { and, desc, eq, exists, gte, inArray, isNull, lt, type SQL, sql } from "drizzle-orm";
import { sealCodec } from "../codec/records.ts";
import { decodeIdentity, decodeRun, type RunRow } from "../codec/run.ts";
import { selectConnected } from "../config/connections.ts";
import type { Tx } from "../database.ts";
import { anyOf, flagIs, type Page, when } from "../query.ts";
import { approvals, runs, runTags, threads, toolCalls } from "../schema/runs.ts";
import { bytesOf, sizesOf } from "../sizes.ts";
import { tagOf } from "./insert.ts";

const RUN_COLUMNS = { origin: runs.origin, state: runs.state };

export const runAt = (tenantId: string, id: string) =>
  and(eq(runs.tenantId, tenantId), eq(runs.id, id));
export const runsOfThread = (tenantId: string, threadId: string) =>
  and(eq(runs.tenantId, tenantId), eq(runs.threadId, threadId));

export type ThreadRow = ThreadResource & { firstRunId: string };

export interface RunFilter {
  status?: string;
  agent?: string;
  thread_id?: string;
  parent_run_id?: string;
  schedule?: string;
  principal?: string;
  stop_code?: string;
  metadata?: [key: string, value: string][];
  created_after?: Date;
  created_before?: Date;
  dry_run?: boolean;
}

/** A run without its input and initial messages. Raw SQL: prepared, because clients poll it. */
export async function selectRun(tx: Tx, tenantId: string, id: string) {
  const [row] = await tx.prepared<RunRow & { seal: string | null }>(
    "select_run",
    "select origin, state, seal from runs where tenant_id = $1 and id = $2",
    [tenantId, id],
  );
  return row ? { ...decodeRun(row), seal: sealCodec.decode(row.seal) } : null;
}

/** Like `selectRun`, but if the run's state has more than `maxBytes`, gives only their number. */
export async function selectRunUpTo(tx: Tx, tenantId: string, id: string, maxBytes: number) {
  const [row] = await tx.prepared<{ origin: string; state: string | null; bytes: number }>(
    "select_run_up_to",
    `select origin, octet_length(state) as bytes, case when octet_length(state) <= $3 then state end as state
     from runs where tenant_id = $1 and id = $2`,
    [tenantId, id, maxBytes],
  );
  if (!row) return null;
  return row.state === null ? row.bytes : decodeRun({ origin: row.origin, state: row.state });
}

export async function selectRunIdentity(tx: Tx, tenantId: string, id: string) {
  const [row] = await tx.orm.select({ origin: runs.origin }).from(runs).where(runAt(tenantId, id));
  return row && decodeIdentity(row.origin);
}

function runsMatching(tx: Tx, tenantId: string, filter: RunFilter, page: Page) {
  const { thread_id, principal, created_after, created_before } = filter;
  return and(
    eq(runs.tenantId, tenantId),
    runConditions(tx, filter),
    flagIs(runs.dryRun, filter.dry_run),
    when(runs.threadId, eq, thread_id),
    when(runs.principalId, eq, principal),
    when(runs.createdAt, gte, created_after),
    when(runs.createdAt, lt, created_before),
    when(runs.id, lt, page.after),
  );
}

export function measureRuns(tx: Tx, tenantId: string, filter: RunFilter, page: Page) {
  const matches = runsMatching(tx, tenantId, filter, page);
  const sized = tx.orm
    .select({ bytes: bytesOf(runs.origin, runs.state) })
    .from(runs)
    .where(matches);
  return sized.orderBy(desc(runs.id)).limit(page.limit).then(sizesOf);
}

export async function selectRuns(tx: Tx, tenantId: string, filter: RunFilter, page: Page) {
  const matches = runsMatching(tx, tenantId, filter, page);
  const newestFirst = tx.orm.select(RUN_COLUMNS).from(runs).where(matches).orderBy(desc(runs.id));
  return (await newestFirst.limit(page.limit)).map((row) => decodeRun(row));
}

function runConditions(tx: Tx, filter: RunFilter) {
  const { status, agent, parent_run_id, schedule, stop_code, metadata } = filter;
  const ofRun = and(eq(runTags.tenantId, runs.tenantId), eq(runTags.runId, runs.id));
  const hasTag = ([key, value]: [string, string]) => {
    const matches = and(ofRun, eq(runTags.tag, tagOf(key, value)));
    return exists(tx.orm.select().from(runTags).where(matches));
  };
  // A stop code implies a status, and naming the status lets the query use an index.
  const stoppedAs = stop_code === "completed" || stop_code === "cancelled" ? stop_code : "failed";
  return and(
    when(runs.status, eq, status),
    when(runs.agent, eq, agent),
    when(runs.parentRunId, eq, parent_run_id),
    when(runs.schedule, eq, schedule),
    when(runs.stopCode, eq, stop_code),
    stop_code === undefined ? undefined : eq(runs.status, stoppedAs),
    ...(metadata ?? []).map(hasTag),
  );
}

/** A filter on a run's fields selects the threads that contain a matching run. */
export async function selectThreads(tx: Tx, tenantId: string, filter: RunFilter, page: Page) {
  const { thread_id, principal, created_after, created_before } = filter;
  // Table names are written out: Drizzle drops them from columns in a single-table select list.
  const inThread = sql`runs.tenant_id = threads.tenant_id and runs.thread_id = threads.id`;
  const activeRun = sql`select runs.id from runs where ${inThread} and ended_at is null order by turn limit 1`;
  const ofRun = runConditions(tx, filter);
  const matches = and(
    eq(threads.tenantId, tenantId),
    ofRun && exists(tx.orm.select().from(runs).where(and(inThread, ofRun))),
    flagIs(threads.dryRun, filter.dry_run),
    when(threads.id, eq, thread_id),
    when(threads.principalId, eq, principal),
    when(threads.createdAt, gte, created_after),
    when(threads.createdAt, lt, created_before),
    when(threads.firstRunId, lt, page.after),
  );
  const rows = await tx.orm
    .select({
      id: threads.id,
      principal_id: threads.principalId,
      active_run_id: sql<string | null>`(${activeRun})`,
      tainted: sql<boolean>`(select bool_or(tainted) from runs where ${inThread})`,
      dry_run: threads.dryRun,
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
export async function selectUnfinished(tx: Tx, tenantId: string, threadId: string) {
  const isUnfinished = and(runsOfThread(tenantId, threadId), isNull(runs.endedAt));
  // The first turn is in no index of unfinished runs.
  const among = (turns: SQL) =>
    tx.orm
      .select({ ...RUN_COLUMNS, turn: runs.turn })
      .from(runs)
      .where(and(isUnfinished, turns));
  const rows = await among(sql`turn = 1`).unionAll(among(sql`turn > 1`)).orderBy(sql`turn`);
  return rows.map((row) => decodeRun(row));
}

// Raw SQL, so that it can be prepared. The first turn is in no index of unfinished runs.
const THREAD_HEAD = `
  select t.principal_id as "principalId", t.external, t.dry_run as "dryRun", t.turns, (
    select id from runs r where r.tenant_id = $1 and r.thread_id = $2 and r.ended_at is null and r.turn = 1
    union all
    (select id from runs r where r.tenant_id = $1 and r.thread_id = $2 and r.ended_at is null and r.turn > 1 order by turn)
    limit 1
  ) as "openRunId"
  from threads t where t.tenant_id = $1 and t.id = $2`;

export interface ThreadHead {
  principalId: string;
  external: boolean;
  dryRun: boolean;
  turns: number;
  /** The oldest run that has not ended. */
  openRunId: string | null;
}

export async function selectThreadHead(tx: Tx, tenantId: string, threadId: string) {
  return (await tx.prepared<ThreadHead>("thread_head", THREAD_HEAD, [tenantId, threadId]))[0];
}

/** The ids of the runs that came before this one in its thread. */
export async function selectEarlierRuns(tx: Tx, { tenantId, threadId, id }: RunIdentity) {
  const turn = tx.orm.select({ turn: runs.turn }).from(runs).where(runAt(tenantId, id));
  const isEarlier = and(runsOfThread(tenantId, threadId), lt(runs.turn, turn));
  const rows = await tx.orm.select({ id: runs.id }).from(runs).where(isEarlier);
  return rows.map((row) => row.id);
}

function countUpTo(tx: Tx, tenantId: string, max: number, condition: SQL | undefined) {
  const matches = tx.orm
    .select({})
    .from(runs)
    .where(and(eq(runs.tenantId, tenantId), condition));
  return tx.orm.$count(matches.limit(max).as("counted"));
}

export async function countQueuedRuns(tx: Tx, tenantId: string, max: number): Promise<number> {
  return countUpTo(tx, tenantId, max, eq(runs.status, "queued"));
}

/** Counts top-level runs that are queued or running. */
export async function countActiveRuns(tx: Tx, tenantId: string, max: number): Promise<number> {
  const isActive = and(inArray(runs.status, ["queued", "running"]), isNull(runs.parentRunId));
  return countUpTo(tx, tenantId, max, isActive);
}

/** The run's waits that nobody has answered yet. */
export async function selectOpenWaits(tx: Tx, run: Run, masterKeyIds: string[]) {
  const { tenantId, principal, waitingOn: waits } = run;
  const ids = waits.map(({ id }) => id);
  const openIn = (
    table: typeof approvals | typeof toolCalls | typeof runs,
    ...statuses: string[]
  ) =>
    tx.orm
      .select({ id: table.id })
      .from(table)
      .where(
        and(eq(table.tenantId, tenantId), anyOf(table.id, ids), inArray(table.status, statuses)),
      );
  const open = await openIn(approvals, "pending")
    .unionAll(openIn(toolCalls, "pending", "running", "unknown"))
    .unionAll(openIn(runs, "waiting"));
  const connected = waits.some(({ type }) => type === "connection")
    ? await selectConnected(tx, tenantId, principal.id, masterKeyIds)
    : [];
  return waits.filter(({ type, id }) =>
    type === "connection" ? !connected.includes(id) : open.some((row) => row.id === id),
  );
}
