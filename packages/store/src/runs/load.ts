import { addUsage, ownUsage, type Run } from "@countersign/agent";
import { type MessageBody, NO_USAGE } from "@countersign/core";
import type { LoadedRun, RunTree } from "@countersign/engine";
import { and, eq, ne, type SQL } from "drizzle-orm";
import { decodeCall, parseCall } from "../codec/call.ts";
import { contentReader } from "../codec/content.ts";
import { decodeMessage, type MessageRow } from "../codec/message.ts";
import { approvalCodec, sealCodec, signalCodec } from "../codec/records.ts";
import { decodeRun, decodeRunState, type RunRow } from "../codec/run.ts";
import type { Tx } from "../database.ts";
import { runs } from "../schema/runs.ts";

interface Part {
  part: "run" | "content" | "message" | "call" | "approval" | "signal";
  run_id: string;
  seq: number;
  body: string;
}

type Head = RunRow &
  Pick<LoadedRun, "version" | "epoch" | "leased" | "revision"> & {
    tainted: boolean;
    seal: string | null;
  };

// One raw statement, so that the run and its thread come from one snapshot.
const LOAD = `
  with run as (select * from runs where tenant_id = $1 and id = $2),
  turns as (
    select id, turn, tainted from runs where tenant_id = $1 and thread_id = (select thread_id from run)
  )
  select 'run' as part, id as run_id, 0 as turn, 0::int8 as seq, json_build_object(
    'origin', origin, 'state', state, 'opening', opening, 'version', version, 'epoch', epoch, 'leased', leased,
    'seal', seal, 'tainted', (select bool_or(tainted) from turns),
    'revision', (select config_revision from tenants where id = $1))::text as body from run
  union all
  select 'content', run_id, 0, seq, body from contents where tenant_id = $1 and run_id = any (array(select id from turns))
  union all
  select 'message', run_id, 0, position, row_to_json(messages)::text from messages
  where tenant_id = $1 and thread_id = (select thread_id from run)
  union all
  select 'call', run_id, (select turn from runs where tenant_id = $1 and id = run_id), seq, state from tool_calls
  where tenant_id = $1 and run_id = any (array(select id from turns))
  union all
  select 'approval', run_id, 0, 0, state from approvals where tenant_id = $1 and run_id = $2
  union all
  select 'signal', run_id, 0, id, body from signals where tenant_id = $1 and run_id = $2`;

/** A run with its whole thread and its signals. */
export async function loadRun(tx: Tx, tenantId: string, runId: string): Promise<LoadedRun | null> {
  const rows = await tx.query<Part & { turn: number }>(LOAD, [tenantId, runId]);
  const all = (part: Part["part"]) =>
    rows.filter((row) => row.part === part).sort((a, b) => a.turn - b.turn || a.seq - b.seq);
  const [head] = all("run").map(({ body }) => JSON.parse(body) as Head);
  if (!head || head.revision === null) return null;

  const contentOf = contentReader(all("content"));
  const { version, epoch, leased, revision, tainted } = head;
  return {
    state: {
      run: { ...decodeRun(head, contentOf<MessageBody>(runId, 1)), tainted },
      messages: all("message").map(({ body }) =>
        decodeMessage(JSON.parse(body) as MessageRow, contentOf),
      ),
      calls: all("call").map(({ body }) => decodeCall(parseCall(body), contentOf)),
      approvals: all("approval").map(({ body }) => approvalCodec.decode(body)),
      budget: null,
    },
    version,
    epoch,
    leased,
    seal: sealCodec.decode(head.seal),
    revision,
    // A restore comes first, since it changes what an older signal to cancel may say of a write.
    signals: all("signal")
      .map(({ seq, body }) => ({ id: seq, signal: signalCodec.decode(body) }))
      .sort((a, b) => Number(b.signal.type === "restored") - Number(a.signal.type === "restored")),
  };
}

// Raw SQL, so that it can be prepared: every command takes this lock.
const LOCK = "select from runs where tenant_id = $1 and id = $2 for no key update";

/** Holds off every other commit to the run until the transaction ends. */
export async function lockRun(tx: Tx, tenantId: string, runId: string): Promise<void> {
  await tx.prepared("lock_run", LOCK, [tenantId, runId]);
}

/** What a child must know of the other runs under its root. */
export async function loadTree(
  tx: Tx,
  run: Run,
  parent: NonNullable<Run["parent"]>,
): Promise<RunTree> {
  const runsWhere = (condition: SQL | undefined) =>
    tx.orm
      .select({ id: runs.id, state: runs.state })
      .from(runs)
      .where(and(eq(runs.tenantId, run.tenantId), condition));
  const rows = await runsWhere(eq(runs.id, parent.rootId)).unionAll(
    runsWhere(and(eq(runs.rootRunId, parent.rootId), ne(runs.id, run.id))),
  );
  const others = rows.map(({ id, state }) => ({ ...decodeRunState(state), id }));
  const root = others.find(({ id }) => id === parent.rootId);
  const elsewhere = others.reduce(
    (sum, { usage, progress }) => addUsage(sum, ownUsage(usage, progress.childUsage)),
    NO_USAGE,
  );
  return {
    budget: root ? { limits: root.progress.limits, elsewhere } : null,
    orphaned: others.some(
      ({ id, endedAt }) => endedAt !== null && (id === parent.rootId || id === parent.runId),
    ),
  };
}
