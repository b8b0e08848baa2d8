import type { Change, Message } from "@countersign/agent";
import { type Content, name, type RunEvent, timeText } from "@countersign/core";
import type { Commit } from "@countersign/engine";
import { type Call, outcomeOf, statusOf } from "@countersign/gate";
import { encodeCall } from "../codec/call.ts";
import type { Sql } from "../database.ts";
import { ANY, type Fence, isSteady, STEADY } from "./fence.ts";
import { type RowSet, rowSet } from "./row-set.ts";

interface Committed {
  id: string;
  nextRunId: string | null;
}

type InRun<Row> = { runId: string; row: Row };

export const EVENTS = rowSet<InRun<RunEvent>>({
  run_id: ["text", ({ runId }) => runId],
  seq: ["int", ({ row }) => row.seq],
  type: ["text", ({ row }) => row.type],
  at: ["timestamptz", ({ row }) => row.at],
  data: ["text", ({ row }) => row.data],
  digest: ["text", ({ row }) => row.digest],
  hash: ["text", ({ row }) => row.hash],
});

export const CONTENTS = rowSet<InRun<Content & { seq: number }>>({
  run_id: ["text", ({ runId }) => runId],
  seq: ["int", ({ row }) => row.seq],
  salt: ["text", ({ row }) => row.salt],
  body: ["text", ({ row }) => row.body],
});

const MESSAGES = rowSet<Message>({
  run_id: ["text", (message) => message.runId],
  position: ["int", (message) => message.position],
  id: ["text", (message) => message.id],
  seq: ["int", (message) => message.seq],
  kind: ["text", (message) => message.kind],
  source: ["text", (message) => message.source],
  authority: ["text", (message) => message.authority],
  trust: ["text", (message) => message.trust],
  call_id: ["text", (message) => message.callId],
  shown_chars: ["int", (message) => message.shownChars],
  created_at: ["timestamptz", (message) => timeText(message.createdAt)],
});

const CALLS = rowSet<Call>({
  run_id: ["text", (call) => call.runId],
  id: ["text", (call) => call.id],
  seq: ["int", (call) => call.request.proposedSeq],
  tool: ["text", ({ request }) => (name.safeParse(request.tool).success ? request.tool : null)],
  status: ["text", statusOf],
  error_code: ["text", (call) => outcomeOf(call)?.error?.code],
  state: ["text", encodeCall],
  created_at: ["timestamptz", (call) => timeText(call.request.createdAt)],
});

export function eventRows({ state, records }: Change) {
  return records.events.map((row) => ({ runId: state.run.id, row }));
}

export function contentRows({ state, records }: Change) {
  return records.events.flatMap(({ seq, content }) =>
    content ? { runId: state.run.id, row: { seq, ...content } } : [],
  );
}

const SPENT = `,
  spent as (
    insert into spending (tenant_id, day, writer, cost_usd)
    select tenant_id, (now() at time zone 'utc')::date, pg_backend_pid(), sum(cost_usd::numeric)
    from fenced where cost_usd > 0 group by tenant_id
    on conflict (tenant_id, day, writer) do update set cost_usd = spending.cost_usd + excluded.cost_usd
  )`;

function ofFenced<Row>(rows: RowSet<Row>, parameter: number, taken = ["tenant_id"]): string {
  return `(${taken.join(", ")}, ${rows.names})
    select ${taken.map((column) => `fenced.${column}`).join(", ")}, given.*
    from (${rows.select(parameter)}) given join fenced on fenced.id = given.run_id`;
}

function statementOf(name: string, fence: Fence, spent: string) {
  const text = `
    with fenced as (${fence.update}),
    new_events as (insert into events ${ofFenced(EVENTS, 2)}),
    new_contents as (insert into contents ${ofFenced(CONTENTS, 3)}),
    new_messages as (insert into messages ${ofFenced(MESSAGES, 4, ["tenant_id", "thread_id"])}),
    new_calls as (
      insert into tool_calls ${ofFenced(CALLS, 5)}
      on conflict (tenant_id, id) do update
      set status = excluded.status, error_code = excluded.error_code, state = excluded.state
    )${spent}
    select id, ${fence.nextRunId} as "nextRunId" from fenced`;
  return { name, text, fence };
}

// Postgres sets up every part of a statement each time it runs, which for a few rows is most of the
// work. So the commonest commits get statements without the parts that they do not need.
const STATEMENTS = {
  any: statementOf("commit_any", ANY, SPENT),
  steady: statementOf("commit_steady", STEADY, SPENT),
  steadyAndFree: statementOf("commit_steady_free", STEADY, ""),
};

function statementFor(commits: Commit[]) {
  if (!commits.every(isSteady)) return STATEMENTS.any;
  const spends = commits.some(({ change }) => change.records.costUsd > 0);
  return spends ? STATEMENTS.steady : STATEMENTS.steadyAndFree;
}

/**
 * Writes the changes of any number of runs in one statement, and returns those that the fence let
 * through. Nothing is inserted for the others. Approvals and shared writes are the caller's to add.
 */
export function commitRuns(sql: Sql, commits: Commit[]): Promise<Committed[]> {
  const { name, text, fence } = statementFor(commits);
  const changes = commits.map(({ change }) => change);
  return sql.prepared(name, text, [
    fence.rows.value(commits),
    EVENTS.value(changes.flatMap(eventRows)),
    CONTENTS.value(changes.flatMap(contentRows)),
    MESSAGES.value(changes.flatMap(({ records }) => records.messages)),
    CALLS.value(changes.flatMap(({ records }) => records.calls)),
  ]);
}
