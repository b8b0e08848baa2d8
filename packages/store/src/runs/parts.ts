/** Reads a run's messages, calls and events, with their content. */
import type { Message } from "@countersign/agent";
import type { RunEvent } from "@countersign/core";
import { type Call, mayHaveBeenSent } from "@countersign/gate";
import { and, eq, getTableColumns, gt, ne } from "drizzle-orm";
import { decodeCall, parseCall } from "../codec/call.ts";
import { type ContentOf, type ContentRow, contentReader } from "../codec/content.ts";
import { decodeMessage, type MessageRow } from "../codec/message.ts";
import type { Sql, Tx } from "../database.ts";
import { contents, events, messages } from "../schema/runs.ts";

type Page<Cursor> = { limit: number; after?: Cursor | undefined };
type ContentKey = [runId: string, seq: number | null];

/** Raw SQL: `unnest` and a lateral join make one primary-key lookup for each content. */
async function selectContents(tx: Sql, tenantId: string, keys: ContentKey[]): Promise<ContentOf> {
  if (keys.length === 0) return contentReader([]);
  const rows = await tx.query<ContentRow>(
    `select c.* from (select distinct * from unnest($2::text[], $3::int[])) as wanted (run_id, seq), lateral (
       select run_id, seq, body from contents c
       where c.tenant_id = $1 and c.run_id = wanted.run_id and c.seq = wanted.seq limit 1
     ) c`,
    [tenantId, keys.map(([runId]) => runId), keys.map(([, seq]) => seq)],
  );
  return contentReader(rows);
}

export async function selectMessages(
  tx: Tx,
  tenantId: string,
  filter: { threadId: string; runId?: string; withInstructions: boolean },
  page: Page<number>,
): Promise<Message[]> {
  const { runId, callId, shownChars, createdAt, ...columns } = getTableColumns(messages);
  const matches = and(
    eq(messages.tenantId, tenantId),
    eq(messages.threadId, filter.threadId),
    gt(messages.position, page.after ?? -1),
    filter.runId === undefined ? undefined : eq(runId, filter.runId),
    filter.withInstructions ? undefined : ne(messages.source, "developer"),
  );
  const renamed = {
    run_id: runId,
    call_id: callId,
    shown_chars: shownChars,
    created_at: createdAt,
  };
  const rows = await tx.orm
    .select({ ...columns, ...renamed })
    .from(messages)
    .where(matches)
    .orderBy(messages.position)
    .limit(page.limit);
  const keys = rows.map((row): ContentKey => [row.run_id, row.seq]);
  const contentOf = await selectContents(tx, tenantId, keys);
  return rows.map((row) => decodeMessage(row as MessageRow, contentOf));
}

/** `rest` follows `where tenant_id = $1`, and its values start at `$2`. */
async function callsWhere(
  tx: Sql,
  tenantId: string,
  rest: string,
  values: unknown[],
): Promise<Call[]> {
  const rows = await tx.query<{ state: string }>(
    `select state from tool_calls where tenant_id = $1 ${rest}`,
    [tenantId, ...values],
  );
  const states = rows.map(({ state }) => parseCall(state));
  const keys = states.flatMap(({ runId, proposedSeq, argumentsSeq, outcomeSeq }) =>
    [proposedSeq, argumentsSeq, outcomeSeq].map((seq): ContentKey => [runId, seq]),
  );
  const contentOf = await selectContents(tx, tenantId, keys);
  return states.map((state) => decodeCall(state, contentOf));
}

export async function selectCall(tx: Sql, tenantId: string, id: string): Promise<Call | undefined> {
  return (await callsWhere(tx, tenantId, "and id = $2", [id]))[0];
}

export function selectRunCalls(
  tx: Sql,
  tenantId: string,
  runId: string,
  page: Page<number>,
): Promise<Call[]> {
  return callsWhere(tx, tenantId, "and run_id = $2 and seq > $3 order by seq limit $4", [
    runId,
    page.after ?? 0,
    page.limit,
  ]);
}

/** The succeeded calls of a thread, oldest first. */
export function selectSucceededCalls(tx: Sql, tenantId: string, threadId: string): Promise<Call[]> {
  return callsWhere(
    tx,
    tenantId,
    `and status = 'succeeded'
     and run_id = any (array(select id from runs where tenant_id = $1 and thread_id = $2))
     order by (select turn from runs r where r.tenant_id = $1 and r.id = run_id), seq`,
    [threadId],
  );
}

export interface CallFilter {
  status?: string | undefined;
  tool?: string | undefined;
  principal?: string | undefined;
  since?: Date | undefined;
}

/** The calls of all of a tenant's runs, newest first. */
export function selectCalls(
  tx: Sql,
  tenantId: string,
  filter: CallFilter,
  page: Page<string>,
): Promise<Call[]> {
  return callsWhere(
    tx,
    tenantId,
    `and ($2::text is null or id < $2) and ($3::text is null or status = $3) and ($4::text is null or tool = $4)
     and ($5::timestamptz is null or created_at >= $5)
     and ($6::text is null or (select principal_id from runs r where r.tenant_id = $1 and r.id = run_id) = $6)
     order by id desc limit $7`,
    [page.after, filter.status, filter.tool, filter.since, filter.principal, page.limit],
  );
}

/** The ids of the run `$2` and of all its descendants. */
const TREE = `
  with recursive tree (id) as (
    select $2::text
    union all select r.id from tree join runs r on r.tenant_id = $1 and r.parent_run_id = tree.id
  ) select id from tree`;

/** The unfinished runs among a run and its descendants, oldest first, so parents precede children. */
export async function selectActiveInTree(
  tx: Sql,
  tenantId: string,
  runId: string,
): Promise<string[]> {
  const rows = await tx.query<{ id: string }>(
    `select id from runs where tenant_id = $1 and id = any (array(${TREE})) and ended_at is null order by id`,
    [tenantId, runId],
  );
  return rows.map(({ id }) => id);
}

/** The writes that a run and its descendants sent and that may have taken effect, newest first. */
export async function selectSentWrites(tx: Sql, tenantId: string, runId: string): Promise<Call[]> {
  const calls = await callsWhere(
    tx,
    tenantId,
    `and status in ('succeeded', 'unknown', 'running') and run_id = any (array(${TREE}))`,
    [runId],
  );
  // A call to an agent writes nothing itself: its child run's writes are listed instead.
  return calls
    .filter(
      (call) => call.request.effect === "write" && mayHaveBeenSent(call) && !call.attempts.child,
    )
    .sort((a, b) =>
      a.runId === b.runId
        ? b.request.proposedSeq - a.request.proposedSeq
        : (b.attempts.sentAt ?? 0) - (a.attempts.sentAt ?? 0),
    );
}

export async function selectEvents(tx: Tx, tenantId: string, runId: string, page: Page<number>) {
  const { seq, type, at, data, digest, hash } = events;
  const content = { salt: contents.salt, body: contents.body };
  const ofEvent = and(
    eq(contents.tenantId, tenantId),
    eq(contents.runId, runId),
    eq(contents.seq, seq),
  );
  const rows = await tx.orm
    .select({ seq, type, data, digest, hash, at, content })
    .from(events)
    .leftJoin(contents, ofEvent)
    .where(and(eq(events.tenantId, tenantId), eq(events.runId, runId), gt(seq, page.after ?? 0)))
    .orderBy(seq)
    .limit(page.limit);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }) as RunEvent);
}
