/** Writing a change, and telling others of it afterwards. */
import {
  type Change,
  type Origin,
  type SharedRecord,
  type Signal,
  sealedText,
  stringifyJson,
} from "@countersign/core";
import {
  awaitOperation,
  type Commit,
  type Committed,
  commitRuns,
  deleteSignals,
  freeOperation,
  insertDeliveries,
  insertDraws,
  insertRun,
  insertSignals,
  lockNames,
  putApproval,
  putOperation,
  releaseDraws,
  type Sql,
  selectUnfinished,
} from "@countersign/store";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { poke, publishNews } from "./news.ts";
import { report } from "./report.ts";

export interface Saved extends Committed {
  change: Change;
  /** The runs that were sent a signal. */
  signalled: string[];
}

const RECHECK: Signal = { type: "recheck" };

/** Signs the chain's head whenever events are added to a run that has ended. */
export function sealOf({ keyring }: Runtime, { state, records }: Change): Commit["seal"] {
  const { id, seq, head, endedAt } = state.run;
  if (endedAt === null || records.events.length === 0) return null;
  return { seq, head, ...keyring.sign(sealedText(id, seq, head)) };
}

/** Whether one statement, shared with other runs, can write it all. */
export function isSelfContained({ records }: Change): boolean {
  return records.shared.length === 0 && records.approvals.length === 0;
}

/** Within a transaction. Null if the fence refused it, and then nothing was written. */
export async function save(
  tx: Sql,
  commit: Commit,
  appliedSignals: number[] = [],
): Promise<Saved | null> {
  const { change } = commit;
  const { run } = change.state;
  const { shared, approvals } = change.records;
  const [committed] = await commitRuns(tx, [commit]);
  if (!committed) return null;

  await deleteSignals(tx, run.tenantId, run.id, appliedSignals);
  for (const approval of approvals) await putApproval(tx, run, approval);
  await lockNames(tx, run.tenantId, shared.flatMap(operationKeyOf));
  const signalled: string[] = [];
  for (const record of shared) signalled.push(...(await saveShared(tx, run, record)));
  return { ...committed, change, signalled };
}

function operationKeyOf(record: SharedRecord): string[] {
  if (record.type === "operation") return [record.operation.key];
  return record.type === "free_operation" ? [record.key] : [];
}

/** Returns the runs that it signalled. */
async function saveShared(tx: Sql, run: Origin, record: SharedRecord): Promise<string[]> {
  const { tenantId } = run;
  const signal = async (runIds: string[], body: Signal) => {
    await insertSignals(tx, tenantId, runIds, body);
    return runIds;
  };
  switch (record.type) {
    case "operation":
      return signal(await putOperation(tx, tenantId, record.operation), RECHECK);
    case "free_operation":
      return signal(await freeOperation(tx, tenantId, record.key, record.id), RECHECK);
    case "signal":
      return signal([record.runId], record.signal);
    case "signal_thread": {
      const unfinished = await selectUnfinished(tx, tenantId, run.threadId);
      return signal(
        unfinished.map(({ id }) => id),
        RECHECK,
      );
    }
    case "await_operation":
      await awaitOperation(tx, tenantId, record.key, run.id);
      return [];
    case "reserve":
      await insertDraws(tx, tenantId, record.callId, record.draws);
      return [];
    case "release":
      await releaseDraws(tx, tenantId, record.callId, record.released);
      return [];
    case "create_run":
      await insertRun(tx, record.change);
      return [];
    case "webhook":
      await insertDeliveries(tx, deliveriesOf(run, record));
      return [];
  }
}

function deliveriesOf(
  { tenantId, threadId }: Origin,
  { webhooks, event, data }: Extract<SharedRecord, { type: "webhook" }>,
) {
  const id = newId("evt");
  const body = stringifyJson({
    id,
    type: event,
    timestamp: new Date().toISOString(),
    tenant_id: tenantId,
    data,
  });
  return webhooks.map((webhook) => ({ tenantId, id, webhook, eventType: event, threadId, body }));
}

/** Only after the commit. None of this is needed for correctness: it spares others a poll. */
export function spreadNews(runtime: Runtime, { change, followed, signalled }: Saved): void {
  const { run } = change.state;
  const { events, shared } = change.records;
  const has = (type: SharedRecord["type"]) => shared.some((record) => record.type === type);
  if (run.endedAt !== null) runtime.endings.emit(run.id, run);
  if (events.length > 0) {
    const settled = run.status === "waiting" || run.endedAt !== null;
    publishNews(runtime, run.id, { type: "commit", seq: run.seq, settled });
  }
  for (const runId of signalled) poke(runtime, runId);
  if (followed || signalled.length > 0 || has("create_run")) runtime.queue.ring("runs");
  if (has("webhook")) runtime.queue.ring("deliveries");
  report(runtime, change);
}

const DEADLOCK = "40P01";

/** Postgres breaks a deadlock by rolling one side back, which can then simply start again. */
export async function retryDeadlocks<T>(transaction: () => Promise<T>, attempts = 5): Promise<T> {
  try {
    return await transaction();
  } catch (error) {
    if (attempts <= 1 || (error as { code?: string }).code !== DEADLOCK) throw error;
    return retryDeadlocks(transaction, attempts - 1);
  }
}
