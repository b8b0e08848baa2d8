import { type Admission, type AdmitRequest, undoKeyOf } from "@countersign/core";
import {
  bucketOf,
  lockNames,
  pinOpen,
  type Sql,
  selectCrossed,
  selectHolder,
} from "@countersign/store";

/** Locks the call's operation key and quotas, and reads them. The locks last until its intent is stored. */
export async function admit(tx: Sql, tenantId: string, request: AdmitRequest): Promise<Admission> {
  const { key, undoKey, draws } = request;
  const keys = [key, undoKey].flatMap((name) => name ?? []);
  await lockNames(tx, tenantId, [...keys, ...draws.map(bucketOf)]);
  // A write that is or may be undone is not undone again, whoever holds the key by now.
  const undone = undoKey ? await selectHolder(tx, tenantId, undoKey) : null;
  const holder = undone ?? (key ? await findHolder(tx, tenantId, key) : null);
  return { ...request, holder, crossed: await selectCrossed(tx, tenantId, draws) };
}

/** A write may no longer stand while its compensation is open, so then that is what others wait for. */
async function findHolder(tx: Sql, tenantId: string, key: string): Promise<Admission["holder"]> {
  const holder = await selectHolder(tx, tenantId, key);
  if (holder?.status !== "succeeded") return holder;
  const undoKey = undoKeyOf(holder.callId);
  return (await pinOpen(tx, tenantId, undoKey)) ? selectHolder(tx, tenantId, undoKey) : holder;
}
