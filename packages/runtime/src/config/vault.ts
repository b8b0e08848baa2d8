import {
  type SecretAddress,
  type SecretOwner,
  selectSecret,
  selectSecrets,
  type Tx,
  upsertSecret,
} from "@countersign/store";
import type { Keyring } from "../keyring.ts";

export function tenantOwner(tenantId: string): SecretOwner {
  return { tenantId, kind: "tenant", owner: "" };
}

export function encryptionContext({ tenantId, kind, owner, name }: SecretAddress): string {
  return JSON.stringify([tenantId, kind, owner, name]);
}

export function storeSecret(
  tx: Tx,
  keyring: Keyring,
  secret: SecretAddress & { expiresAt?: Date },
  value: string,
) {
  const ciphertext = keyring.encrypt(value, encryptionContext(secret));
  return upsertSecret(tx, { ...secret, ciphertext });
}

export async function readSecret(tx: Tx, keyring: Keyring, address: SecretAddress) {
  const row = await selectSecret(tx, address);
  return row && keyring.decrypt(row.ciphertext, encryptionContext(row));
}

/** A secret that no master key decrypts counts as missing, so that it can be put again. */
export async function readSecrets(tx: Tx, keyring: Keyring, owner: SecretOwner) {
  const values = new Map<string, string>();
  for (const row of await selectSecrets(tx, owner)) {
    const value = keyring.decrypt(row.ciphertext, encryptionContext(row));
    if (value !== undefined) values.set(row.name, value);
  }
  return values;
}
