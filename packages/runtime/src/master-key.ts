import {
  replaceCiphertext,
  type SecretAddress,
  selectRetiredKeys,
  selectSecretsWithout,
  upsertRetiredKey,
} from "@countersign/store";
import { contextOf } from "./config/vault.ts";
import type { PublicKey } from "./keyring.ts";
import type { Runtime } from "./runtime.ts";

type Keys = Pick<Runtime, "db" | "keyring">;

const retiredContext = (kid: string) => JSON.stringify(["retired key", kid]);

/** Every key that may have sealed a receipt: current, previous and retired. */
export async function publicKeys({ db, keyring }: Keys): Promise<{ keys: PublicKey[] }> {
  const keys = new Map(keyring.jwks().keys.map((key) => [key.kid, key]));
  for (const { kid, ciphertext } of await selectRetiredKeys(db.acrossTenants)) {
    const text = keyring.decrypt(ciphertext, retiredContext(kid));
    if (text !== undefined) keys.set(kid, JSON.parse(text));
  }
  return { keys: [...keys.values()] };
}

/**
 * Moves everything under the current master key, after which the previous ones can be dropped.
 * Safe beside a running service, and to run again after an interruption.
 */
export async function rotateMasterKey({ db, keyring }: Keys) {
  const tx = db.acrossTenants;
  const [, ...retired] = (await publicKeys({ db, keyring })).keys;
  for (const key of retired) {
    const ciphertext = keyring.encrypt(JSON.stringify(key), retiredContext(key.kid));
    await upsertRetiredKey(tx, key.kid, ciphertext);
  }

  let reencrypted = 0;
  const unreadable: SecretAddress[] = [];
  let after: SecretAddress | undefined;
  do {
    const rows = await selectSecretsWithout(tx, keyring.ciphertextPrefix, after);
    for (const row of rows) {
      const value = keyring.decrypt(row.ciphertext, contextOf(row));
      if (value === undefined) {
        unreadable.push(row);
        continue;
      }
      await replaceCiphertext(tx, row, keyring.encrypt(value, contextOf(row)));
      reencrypted++;
    }
    after = rows.at(-1);
  } while (after);
  return { reencrypted, unreadable, retiredKeys: retired.length };
}
