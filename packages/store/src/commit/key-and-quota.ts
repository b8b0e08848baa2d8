import {
  type KeyAndQuotaCheck,
  type KeyAndQuotaResult,
  type KeyOwner,
  undoKeyOf,
} from "@countersign/gate";
import type { Tx } from "../database.ts";
import { pinOpen, selectKeyOwners } from "../runs/operations.ts";
import { selectExceeded } from "../runs/quotas.ts";

export const keysWanted = ({ key, undoKey }: KeyAndQuotaCheck) =>
  [key, undoKey].flatMap((name) => name ?? []);

/**
 * Reads the calls' operation keys and quotas, which must stay locked until the intents are stored.
 * A call is left out if whether it fits its quota depends on what the calls before it reserve.
 */
export async function checkKeysAndQuotas(
  tx: Tx,
  tenantId: string,
  checks: KeyAndQuotaCheck[],
): Promise<Map<KeyAndQuotaCheck, KeyAndQuotaResult>> {
  const owners = await selectKeyOwners(tx, tenantId, checks.flatMap(keysWanted));
  const undoing = await selectOpenUndos(tx, tenantId, [...owners.values()]);
  const reservations = checks.map((check) => check.reservations);
  const verdicts = await selectExceeded(tx, tenantId, reservations);

  function ownerOf({ key, undoKey }: KeyAndQuotaCheck): KeyOwner | null {
    // A write that is or may be undone is not undone again, whoever owns the other key by now.
    const undone = undoKey && owners.get(undoKey);
    if (undone) return undone;
    const keyOwner = key && owners.get(key);
    // A write may no longer stand while its compensation is open, so others wait for that.
    return keyOwner ? (undoing.get(undoKeyOf(keyOwner.callId)) ?? keyOwner) : null;
  }

  const results = new Map<KeyAndQuotaCheck, KeyAndQuotaResult>();
  for (const [at, check] of checks.entries()) {
    const exceeded = verdicts[at];
    if (Array.isArray(exceeded))
      results.set(check, { ...check, keyOwner: ownerOf(check), exceeded });
  }
  return results;
}

async function selectOpenUndos(tx: Tx, tenantId: string, owners: KeyOwner[]) {
  const done = owners.filter(({ status }) => status === "succeeded");
  const keys = done.map(({ callId }) => undoKeyOf(callId));
  return selectKeyOwners(tx, tenantId, await pinOpen(tx, tenantId, keys));
}
