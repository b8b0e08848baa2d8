import { randomBytes } from "node:crypto";
import type { LeasedDelivery, SecretOwner, Tx } from "@countersign/store";
import { encryptionContext, readSecret, storeSecret } from "../config/vault.ts";
import type { Keyring } from "../keyring.ts";

const CO_SIGN_MS = 24 * 3_600_000;

export function webhookOwner(tenantId: string, webhook: string): SecretOwner {
  return { tenantId, kind: "webhook", owner: webhook };
}

/** The secret it replaces, if any, signs alongside it for a day. */
export async function issueWebhookSecret(
  tx: Tx,
  keyring: Keyring,
  tenantId: string,
  webhook: string,
): Promise<string> {
  const current = { ...webhookOwner(tenantId, webhook), name: "current" };
  const replaced = await readSecret(tx, keyring, current);
  if (replaced !== undefined) {
    const expiresAt = new Date(Date.now() + CO_SIGN_MS);
    await storeSecret(tx, keyring, { ...current, name: "previous", expiresAt }, replaced);
  }
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  await storeSecret(tx, keyring, current, secret);
  return secret;
}

export function signingSecrets(keyring: Keyring, delivery: LeasedDelivery): string[] {
  const owner = webhookOwner(delivery.tenantId, delivery.webhook);
  return delivery.secrets.flatMap(
    ({ name, ciphertext }) =>
      keyring.decrypt(ciphertext, encryptionContext({ ...owner, name })) ?? [],
  );
}
