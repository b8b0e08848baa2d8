/** A run's messages, calls and events, with their content. */

import type { Message } from "@countersign/agent";
import type { Content, RunEvent } from "@countersign/core";
import { type Call, mayHaveBeenSent } from "@countersign/gate";
import { decodeCall, parseCall } from "../codec/call.ts";
import { type ContentOf, type ContentRow, contentReader } from "../codec/content.ts";
import { decodeMessage, type MessageRow } from "../codec/message.ts";
import type { Sql } from "../database.ts";

type Page<Place> = { limit: number; after?: Place | undefined };

async function selectContents(
  tx: Sql,
  tenantId: string,
  places: [runId: string, seq: number | null][],
): Promise<ContentOf> {
  if (places.length === 0) return contentReader([]);
  const rows = await tx.query<ContentRow>(
    `select c.* from (select distinct * from unnest($2::text[], $3::int[])) as place (run_id, seq), lateral (
       select run_id, seq, body from contents c
       where c.tenant_id = $1 and c.run_id = place.run_id and c.seq = place.seq limit 1
     ) c`,
    [tenantId, places.map(([runId]) => runId), places.map(([, seq]) => seq)],
  );
  return contentReader(rows);
}

export async function selectMessages(
  tx: Sql,
  tenantId: string,
  filter: { threadId: string; runId?: string; withInstructions: boolean },
  page: Page<number>,
): Promise<Message[]> {
  const rows = await tx.query<MessageRow>(
    `select * from messages
     where tenant_id = $1 and thread_id = $2 and position > $3
       and ($4::text is null or run_id = $4) and ($5 or source <> 'developer')
     order by position limit $6`,
    [
      tenantId,
      filter.threadId,
      page.after ?? -1,
      filter.runId,
      filter.withInstructions,
      page.limit,
    ],
  );
  const contentOf = await selectContents(
    tx,
    tenantId,
    rows.map((row) => [row.run_id, row.seq]),
  );
  return rows.map((row) => decodeMessage(row, contentOf));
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
  const places = states.flatMap(({ runId, proposedSeq, argumentsSeq, outcomeSeq }) =>
    [proposedSeq, argumentsSeq, outcomeSeq].map((seq): [string, number | null] => [runId, seq]),
  );
  const contentOf = await selectContents(tx, tenantId, places);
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

/** Across runs, newest first. */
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

/** Oldest first, and so a parent before its children. */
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
  // A call to an agent does nothing itself: its child's writes are listed in its place.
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

type EventRow = Omit<RunEvent, "at" | "content"> & {
  at: Date;
  salt: string | null;
  body: string | null;
};

export async function selectEvents(
  tx: Sql,
  tenantId: string,
  runId: string,
  page: Page<number>,
): Promise<RunEvent[]> {
  const rows = await tx.query<EventRow>(
    `select e.seq, e.type, e.at, e.data, e.digest, e.hash, c.salt, c.body
     from events e left join contents c using (tenant_id, run_id, seq)
     where e.tenant_id = $1 and e.run_id = $2 and e.seq > $3 order by e.seq limit $4`,
    [tenantId, runId, page.after ?? 0, page.limit],
  );
  return rows.map(({ salt, body, at, ...event }) => {
    const content: Content | null = salt === null || body === null ? null : { salt, body };
    return { ...event, at: at.toISOString(), content };
  });
}
