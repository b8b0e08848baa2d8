/** Writing the records that touch what a tenant's runs share. */
import {
  type Change,
  type Origin,
  type RelatedApproval,
  type SharedRecord,
  type Signal,
  stringifyJson,
} from "@countersign/core";
import {
  awaitOperation,
  freeOperation,
  insertDeliveries,
  insertDraws,
  insertRun,
  insertSignals,
  putOperations,
  releaseDraws,
  type Sql,
  selectSameOperation,
  selectUnfinished,
} from "@countersign/store";
import { newId } from "../ids.ts";
import type { Sealer } from "../seals.ts";

type RecordOf<Type> = Extract<SharedRecord, { type: Type }>;

const RECHECK: Signal = { type: "recheck" };

function keyOf(record: SharedRecord): string[] {
  if (record.type === "operation") return [record.operation.key];
  return record.type === "free_operation" || record.type === "await_operation" ? [record.key] : [];
}

export const keysTouched = ({ records }: Change) => records.shared.flatMap(keyOf);

/** The operation keys whose locks `saveShared` needs. */
export const keysWritten = ({ records }: Change) =>
  records.shared.filter(({ type }) => type !== "await_operation").flatMap(keyOf);

function recordsOf<Type extends SharedRecord["type"]>({ records }: Change, type: Type) {
  return records.shared.filter((record): record is RecordOf<Type> => record.type === type);
}

/**
 * No two of the changes may touch the same key. Returns, for each, the runs that it signalled.
 * The commonest records come first, a statement for each kind; the rest follow in their order.
 */
export async function saveShared(
  tx: Sql,
  tenantId: string,
  changes: Change[],
  sealer: Sealer,
): Promise<string[][]> {
  const reservations = changes.flatMap((change) => recordsOf(change, "reserve"));
  await insertDraws(tx, tenantId, reservations);
  const announced = changes.flatMap((change) => recordsOf(change, "webhook"));
  const approvalIds = announced.flatMap(({ approvalId }) => approvalId ?? []);
  const related = await selectSameOperation(tx, tenantId, approvalIds);
  await insertDeliveries(
    tx,
    changes.flatMap((change) => deliveriesOf(change, related)),
  );
  const waiters = await putOperations(tx, tenantId, changes.flatMap(leadingOperations));

  const signalled: string[][] = [];
  for (const change of changes) {
    const leading = leadingOperations(change);
    const runIds = leading.flatMap(({ key }) => waiters.get(key) ?? []);
    await insertSignals(tx, tenantId, runIds, RECHECK);
    for (const record of change.records.shared) {
      if (record.type === "operation" && leading.includes(record.operation)) continue;
      runIds.push(...(await saveRecord(tx, change.state.run, record, sealer)));
    }
    signalled.push(runIds);
  }
  return signalled;
}

/** Those that come first among the change's records for their key. */
function leadingOperations({ records: { shared } }: Change) {
  const keys = shared.map((record) => keyOf(record)[0]);
  return shared.flatMap((record, at) =>
    record.type === "operation" && keys.indexOf(record.operation.key) === at
      ? record.operation
      : [],
  );
}

/** Returns the runs that it signalled. */
async function saveRecord(
  tx: Sql,
  run: Origin,
  record: SharedRecord,
  sealer: Sealer,
): Promise<string[]> {
  const { tenantId } = run;
  const signal = async (runIds: string[], body: Signal) => {
    await insertSignals(tx, tenantId, runIds, body);
    return runIds;
  };
  switch (record.type) {
    case "operation": {
      const waiters = await putOperations(tx, tenantId, [record.operation]);
      return signal(waiters.get(record.operation.key) ?? [], RECHECK);
    }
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
    case "release":
      await releaseDraws(tx, tenantId, record.callId, record.released);
      return [];
    case "create_run":
      await insertRun(tx, record.change, sealer.initial(record.change.state.run.id));
      return [];
    // Written already, with all of their kind.
    case "reserve":
    case "webhook":
      return [];
  }
}

function deliveriesOf(change: Change, related: Map<string, RelatedApproval[]>) {
  const { tenantId, threadId } = change.state.run;
  return recordsOf(change, "webhook").flatMap(({ webhooks, event, approvalId, ...record }) => {
    const same_operation = approvalId && related.get(approvalId);
    const data = same_operation ? { ...record.data, same_operation } : record.data;
    const id = newId("evt");
    const timestamp = new Date().toISOString();
    const body = stringifyJson({ id, type: event, timestamp, tenant_id: tenantId, data });
    return webhooks.map((webhook) => ({ tenantId, id, webhook, eventType: event, threadId, body }));
  });
}
