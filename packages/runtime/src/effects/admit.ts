import type { Admission, AdmitRequest } from "@countersign/core";
import { bucketOf, lockNames, type Sql, selectCrossed, selectHolder } from "@countersign/store";

/** Locks the call's operation key and quotas, and reads them. The locks last until its intent is stored. */
export async function admit(tx: Sql, tenantId: string, request: AdmitRequest): Promise<Admission> {
  const { key, draws } = request;
  await lockNames(tx, tenantId, [...(key ? [key] : []), ...draws.map(bucketOf)]);
  const holder = key ? await selectHolder(tx, tenantId, key) : null;
  return { ...request, holder, crossed: await selectCrossed(tx, tenantId, draws) };
}
