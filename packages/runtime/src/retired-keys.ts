/** Public audit keys of earlier master keys, encrypted so that a writer of the database cannot add one. */
import { documentCodec, selectRetiredKeys, type Tx, upsertRetiredKey } from "@countersign/store";
import type { Keyring, PublicKey } from "./keyring.ts";

const contextOf = (kid: string) => JSON.stringify(["retired key", kid]);

export async function readRetiredKeys(tx: Tx, keyring: Keyring): Promise<PublicKey[]> {
  return (await selectRetiredKeys(tx)).flatMap(({ kid, ciphertext }) => {
    const text = keyring.decrypt(ciphertext, contextOf(kid));
    return text === undefined ? [] : [documentCodec.decode(text) as PublicKey];
  });
}

export function storeRetiredKey(tx: Tx, keyring: Keyring, key: PublicKey): Promise<void> {
  const ciphertext = keyring.encrypt(documentCodec.encode(key), contextOf(key.kid));
  return upsertRetiredKey(tx, key.kid, ciphertext);
}
