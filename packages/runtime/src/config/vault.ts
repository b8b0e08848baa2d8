import { Problem } from "@countersign/core";
import {
  type SecretAddress,
  type SecretOwner,
  selectSecret,
  selectSecrets,
  type Tx,
  upsertSecret,
} from "@countersign/store";
import type { Keyring } from "../keyring.ts";

/**
 * Redacting a secret costs time in proportion to its length, so an owner's are limited together.
 * What was stored before stays usable: only a change that adds to the total is refused.
 */
export function requireSecretsFit(
  stored: Map<string, string>,
  given: [string, string][],
  maxChars: number,
): void {
  const charsOf = (secrets: Map<string, string>) =>
    [...secrets.values()].reduce((sum, { length }) => sum + length, 0);
  if (charsOf(new Map([...stored, ...given])) <= Math.max(maxChars, charsOf(stored))) return;
  throw new Problem(
    409,
    "limit_reached",
    `The secrets may have at most ${maxChars} characters together.`,
  );
}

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
