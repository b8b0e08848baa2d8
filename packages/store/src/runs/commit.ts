import {
  type Call,
  type Change,
  type Content,
  type Message,
  name,
  type RunEvent,
  type Seal,
  timeText,
} from "@countersign/core";
import type { Sql } from "../database.ts";
import { type RowSet, rowSet } from "./columns.ts";
import { callText, stateText } from "./rows.ts";

export interface Commit {
  change: Change;
  /** What the change builds on. If the run or the tenant's configuration has moved, it is refused. */
  version: number;
  /** Null for a change that no configuration bears on. */
  revision: number | null;
  /** Null for a command, which needs no lease and leaves a worker's alone. */
  lease: {
    epoch: number;
    /** How long the lease lasts; or, on a release, how long until the run is due (null for never). */
    ms: number | null;
    release: boolean;
    /** The run has got somewhere, so earlier takeovers no longer count against it. */
    progressed: boolean;
  } | null;
  seal: Seal | null;
}

export interface Committed {
  id: string;
  /** The run has ended, and another is queued in its thread. */
  followed: boolean;
}

type InRun<Row> = { runId: string; row: Row };

const COMMITS = rowSet<Commit>({
  tenant_id: ["text", ({ change }) => change.state.run.tenantId],
  id: ["text", ({ change }) => change.state.run.id],
  version: ["int", ({ version }) => version],
  revision: ["int", ({ revision }) => revision],
  epoch: ["int", ({ lease }) => lease?.epoch],
  ms: ["float8", ({ lease }) => lease?.ms],
  release: ["bool", ({ lease }) => lease?.release ?? false],
  progressed: ["bool", ({ lease }) => lease?.progressed ?? false],
  status: ["text", ({ change }) => change.state.run.status],
  stop_code: ["text", ({ change }) => change.state.run.stop?.code],
  tainted: ["bool", ({ change }) => change.state.run.tainted],
  state: ["text", ({ change }) => stateText(change.state.run)],
  seal: ["text", ({ seal }) => seal && JSON.stringify(seal)],
  cost_usd: ["float8", ({ change }) => change.records.costUsd],
});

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
  seq: ["int", (call) => call.proposedSeq],
  tool: ["text", (call) => (name.safeParse(call.tool).success ? call.tool : null)],
  status: ["text", (call) => call.status],
  error_code: ["text", (call) => call.outcome?.error?.code],
  state: ["text", callText],
  created_at: ["timestamptz", (call) => timeText(call.createdAt)],
});

export function eventRows({ state, records }: Change) {
  return records.events.map((row) => ({ runId: state.run.id, row }));
}

export function contentRows({ state, records }: Change) {
  return records.events.flatMap(({ seq, content }) =>
    content ? { runId: state.run.id, row: { seq, ...content } } : [],
  );
}

function commitStatement(): string {
  let parameter = 1;
  const given = <Row>(rows: RowSet<Row>) => {
    parameter += rows.width;
    return `(${rows.select(parameter - rows.width)})`;
  };
  const ofFenced = <Row>(rows: RowSet<Row>, extra = "") =>
    `(tenant_id, ${extra && `${extra}, `}${rows.names})
     select fenced.tenant_id, ${extra && `fenced.${extra}, `}given.*
     from ${given(rows)} given join fenced on fenced.id = given.run_id`;
  const after = "now() + c.ms * interval '1 millisecond'";
  const ended = "c.stop_code is not null";
  // A held lease is extended only when it runs low: an unchanged `due_at` touches no index.
  return `
    with fenced as (
      update runs r set
        version = r.version + 1, status = c.status, stop_code = c.stop_code, tainted = c.tainted,
        state = c.state, seal = coalesce(c.seal, r.seal),
        opening = case when c.status = 'queued' then r.opening end,
        ended_at = case when ${ended} then coalesce(r.ended_at, now()) end,
        takeovers = case when c.progressed then 0 else r.takeovers end,
        leased = r.leased and not (c.release or ${ended}),
        due_at = case
          when ${ended} then null
          when c.epoch is null then case when r.leased then r.due_at else least(r.due_at, now()) end
          when c.release or r.due_at < now() + c.ms * interval '0.6 milliseconds' then ${after}
          else r.due_at end
      from ${given(COMMITS)} c
      where r.tenant_id = c.tenant_id and r.id = c.id and r.version = c.version
        and (c.epoch is null or c.epoch = r.epoch)
        and (c.revision is null or c.revision = (select config_revision from tenants where tenants.id = c.tenant_id))
      returning r.tenant_id, r.id, r.thread_id, r.turn, r.ended_at, c.cost_usd
    ),
    new_events as (insert into events ${ofFenced(EVENTS)}),
    new_contents as (insert into contents ${ofFenced(CONTENTS)}),
    new_messages as (insert into messages ${ofFenced(MESSAGES, "thread_id")}),
    new_calls as (
      insert into tool_calls ${ofFenced(CALLS)}
      on conflict (tenant_id, id) do update
      set status = excluded.status, error_code = excluded.error_code, state = excluded.state
    ),
    spent as (
      insert into spending (tenant_id, day, writer, cost_usd)
      select tenant_id, (now() at time zone 'utc')::date, pg_backend_pid(), sum(cost_usd::numeric)
      from fenced where cost_usd > 0 group by tenant_id
      on conflict (tenant_id, day, writer) do update set cost_usd = spending.cost_usd + excluded.cost_usd
    )
    select id, case when ended_at is null then false else coalesce((
      select true from runs later
      where later.tenant_id = fenced.tenant_id and later.thread_id = fenced.thread_id
        and later.turn > fenced.turn and later.ended_at is null limit 1
    ), false) end as followed
    from fenced`;
}

const COMMIT = commitStatement();

/**
 * Writes the changes of any number of runs in one statement, and returns those that the fence let
 * through. Nothing is inserted for the others. Approvals and shared records are the caller's to add.
 */
export function commitRuns(sql: Sql, commits: Commit[]): Promise<Committed[]> {
  const changes = commits.map(({ change }) => change);
  return sql.prepared("commit_runs", COMMIT, [
    ...COMMITS.values(commits),
    ...EVENTS.values(changes.flatMap(eventRows)),
    ...CONTENTS.values(changes.flatMap(contentRows)),
    ...MESSAGES.values(changes.flatMap(({ records }) => records.messages)),
    ...CALLS.values(changes.flatMap(({ records }) => records.calls)),
  ]);
}
