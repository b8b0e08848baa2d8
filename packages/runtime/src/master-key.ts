import { replaceCiphertext, type SecretAddress, selectSecretsWithout } from "@countersign/store";
import { encryptionContext } from "./config/vault.ts";
import type { PublicKey } from "./keyring.ts";
import { retirePreviousKeys } from "./master-key-record.ts";
import { readRetiredKeys, storeRetiredKey } from "./retired-keys.ts";
import type { Runtime } from "./runtime.ts";

type Keys = Pick<Runtime, "db" | "keyring">;

/** Every key that may have sealed a receipt: current, previous and retired. */
export async function publicKeys({ db, keyring }: Keys): Promise<{ keys: PublicKey[] }> {
  const keys = new Map(keyring.jwks().keys.map((key) => [key.kid, key]));
  for (const key of await readRetiredKeys(db.acrossTenants, keyring)) keys.set(key.kid, key);
  return { keys: [...keys.values()] };
}

/**
 * Moves everything under the current master key, after which the previous ones can be dropped.
 * Safe beside a running service, and to run again after an interruption.
 */
export async function rotateMasterKey({ db, keyring }: Keys) {
  const tx = db.acrossTenants;
  const [, ...retired] = (await publicKeys({ db, keyring })).keys;
  for (const key of retired) await storeRetiredKey(tx, keyring, key);

  let reencrypted = 0;
  const unreadable: SecretAddress[] = [];
  let after: SecretAddress | undefined;
  do {
    const rows = await selectSecretsWithout(tx, keyring.ciphertextPrefix, after);
    for (const row of rows) {
      const value = keyring.decrypt(row.ciphertext, encryptionContext(row));
      if (value === undefined) {
        unreadable.push(row);
        continue;
      }
      await replaceCiphertext(tx, row, keyring.encrypt(value, encryptionContext(row)));
      reencrypted++;
    }
    after = rows.at(-1);
  } while (after);
  await retirePreviousKeys({ db, keyring });
  return { reencrypted, unreadable, retiredKeys: retired.length };
}
