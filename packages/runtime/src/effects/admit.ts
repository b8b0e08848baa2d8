import { type Admission, type AdmitRequest, undoKeyOf } from "@countersign/core";
import { type Holder, pinOpen, type Sql, selectCrossed, selectHolders } from "@countersign/store";

export const keysWanted = ({ key, undoKey }: AdmitRequest) =>
  [key, undoKey].flatMap((name) => name ?? []);

/**
 * Reads the calls' operation keys and quotas, which must stay locked until the intents are stored.
 * A call is left out if its quota has room for it only while those before it do not draw.
 */
export async function admit(
  tx: Sql,
  tenantId: string,
  requests: AdmitRequest[],
): Promise<Map<AdmitRequest, Admission>> {
  const holders = await selectHolders(tx, tenantId, requests.flatMap(keysWanted));
  const undoing = await selectOpenUndos(tx, tenantId, [...holders.values()]);
  const draws = requests.map((request) => request.draws);
  const crossings = await selectCrossed(tx, tenantId, draws);

  function holderOf({ key, undoKey }: AdmitRequest): Holder | null {
    // A write that is or may be undone is not undone again, whoever holds the key by now.
    const undone = undoKey && holders.get(undoKey);
    if (undone) return undone;
    const holder = key && holders.get(key);
    // A write may no longer stand while its compensation is open, so others wait for that.
    return holder ? (undoing.get(undoKeyOf(holder.callId)) ?? holder) : null;
  }

  const admissions = new Map<AdmitRequest, Admission>();
  for (const [at, request] of requests.entries()) {
    const crossed = crossings[at];
    if (crossed) admissions.set(request, { ...request, holder: holderOf(request), crossed });
  }
  return admissions;
}

async function selectOpenUndos(tx: Sql, tenantId: string, holders: Holder[]) {
  const done = holders.filter(({ status }) => status === "succeeded");
  const keys = done.map(({ callId }) => undoKeyOf(callId));
  return selectHolders(tx, tenantId, await pinOpen(tx, tenantId, keys));
}
