import type { Admission, AdmitRequest } from "@countersign/core";
import { bucketOf, lockNames, type Sql, selectCrossed, selectHolder } from "@countersign/store";

/** Locks the call's operation key and quotas, and reads them. The locks last until its intent is stored. */
export async function admit(tx: Sql, tenantId: string, request: AdmitRequest): Promise<Admission> {
  const { key, undoKey, draws } = request;
  const keys = [key, undoKey].flatMap((name) => name ?? []);
  await lockNames(tx, tenantId, [...keys, ...draws.map(bucketOf)]);
  // A write that is or may be undone is not undone again, whoever holds the key by now.
  const undone = undoKey ? await selectHolder(tx, tenantId, undoKey) : null;
  const holder = undone ?? (key ? await selectHolder(tx, tenantId, key) : null);
  return { ...request, holder, crossed: await selectCrossed(tx, tenantId, draws) };
}
