import { name as nameField, notFound, Problem } from "@countersign/core";
import {
  deleteSecret,
  lockSecret,
  type SecretOwner,
  type SecretRow,
  selectSecret,
  selectSecrets,
} from "@countersign/store";
import type { Caller } from "../auth/caller.ts";
import { type PageRequest, paginate } from "../paging.ts";
import type { Runtime } from "../runtime.ts";
import { type IfMatch, principalSecretEtag, requireMatch } from "./etags.ts";
import { encryptionContext, readSecret, storeSecret } from "./vault.ts";

const MAX_PER_PRINCIPAL = 100;

export async function readPrincipalSecret(
  { db, keyring }: Runtime,
  tenantId: string,
  principalId: string,
  name: string,
): Promise<string | undefined> {
  const address = { tenantId, kind: "principal", owner: principalId, name } as const;
  return db.asTenant(tenantId, (tx) => readSecret(tx, keyring, address));
}

/** To a principal's key, other principals do not exist. */
function ownerFor({ tenantId, principal }: Caller, principalId: string): SecretOwner {
  if (principal && principal.id !== principalId) throw notFound("principal");
  return { tenantId, kind: "principal", owner: principalId };
}

const show = (row: SecretRow) => ({
  principal_id: row.owner,
  name: row.name,
  version: row.version,
  updated_at: row.updatedAt.toISOString(),
});

function requireVersion(stored: SecretRow | undefined, ifMatch: IfMatch): void {
  requireMatch(ifMatch, stored && principalSecretEtag(show(stored)), "the secret");
}

export function putPrincipalSecret(
  { db, keyring }: Runtime,
  caller: Caller,
  { id, name, value }: { id: string; name: string; value: string },
  ifMatch?: IfMatch,
) {
  const address = { ...ownerFor(caller, id), name };
  return db.asTenant(caller.tenantId, async (tx) => {
    const stored = await lockSecret(tx, address);
    requireVersion(stored, ifMatch);
    if (!stored && (await selectSecrets(tx, address)).length >= MAX_PER_PRINCIPAL) {
      const detail = `A principal can have at most ${MAX_PER_PRINCIPAL} secrets.`;
      throw new Problem(409, "limit_reached", detail);
    }
    const same = stored && keyring.decrypt(stored.ciphertext, encryptionContext(stored)) === value;
    const row = same ? stored : await storeSecret(tx, keyring, address, value);
    return { created: !stored, secret: show(row) };
  });
}

export async function getPrincipalSecret(
  { db }: Runtime,
  caller: Caller,
  id: string,
  name: string,
) {
  const address = { ...ownerFor(caller, id), name };
  const row = await db.asTenant(caller.tenantId, (tx) => selectSecret(tx, address));
  if (!row) throw notFound("secret");
  return show(row);
}

export function listPrincipalSecrets(
  { db }: Runtime,
  caller: Caller,
  id: string,
  page: PageRequest,
) {
  const owner = ownerFor(caller, id);
  return paginate(page, {
    place: nameField,
    select: ({ after }) => db.asTenant(caller.tenantId, (tx) => selectSecrets(tx, owner, after)),
    placeOf: (row) => row.name,
    show,
  });
}

export async function deletePrincipalSecret(
  { db }: Runtime,
  caller: Caller,
  id: string,
  name: string,
  ifMatch?: IfMatch,
): Promise<void> {
  const address = { ...ownerFor(caller, id), name };
  await db.asTenant(caller.tenantId, async (tx) => {
    const stored = await lockSecret(tx, address);
    if (!stored) throw notFound("secret");
    requireVersion(stored, ifMatch);
    await deleteSecret(tx, address);
  });
}
