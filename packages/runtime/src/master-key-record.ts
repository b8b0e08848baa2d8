/** The database's record of its master keys, by which a process with the wrong ones is refused. */
import {
  lockMasterKeyRecord,
  selectEncryptingKeyIds,
  selectRetiredKeys,
  selectSealingKids,
  type Tx,
  upsertMasterKeyRecord,
} from "@countersign/store";
import { z } from "zod";
import { type Keyring, publicKeyOf } from "./keyring.ts";
import { storeRetiredKey } from "./retired-keys.ts";
import type { Runtime } from "./runtime.ts";

type Keys = Pick<Runtime, "db" | "keyring">;

const ID_LENGTH = 16;

/** By key id. `x` is the public audit key, which is not trusted: a writer of the database can set it. */
const recordSchema = z.record(
  z.string().length(ID_LENGTH),
  z.object({ state: z.enum(["in_use", "retired", "lost"]), x: z.string().optional() }),
);
type KeyRecord = z.infer<typeof recordSchema>;

/**
 * Throws unless the keyring has every key that the database needs, and records the current one.
 * `lost` names the keys to go on without, each by its id or by the `kid` of its seals.
 */
export function checkMasterKeys({ db, keyring }: Keys, lost: string[]): Promise<void> {
  const given = keyring.identities();
  const found = given.find(({ id, x }) => isNamed(lost, id, x));
  // Or the setting would still cover this key if it were mistyped later.
  if (found) {
    throw new Error(
      `Master key ${found.id} is not lost; take it out of COUNTERSIGN_LOST_MASTER_KEYS`,
    );
  }

  return db.acrossTenants.transaction(async (tx) => {
    const stored = await lockRecord(tx);
    const record = { ...stored };
    const needed = new Set([
      ...Object.keys(record).filter((id) => record[id]?.state === "in_use"),
      ...(await selectEncryptingKeyIds(tx)),
      ...(stored ? [] : await sealingKeyIds(tx, keyring)),
    ]);

    const missing = [...needed].filter(
      (id) => record[id]?.state !== "lost" && !given.some((key) => key.id === id),
    );
    const refused = missing.filter((id) => !isNamed(lost, id, record[id]?.x));
    if (refused.length > 0) throw refusal(refused);

    for (const id of missing) record[id] = { ...record[id], state: "lost" };
    for (const [at, { id, x }] of given.entries()) {
      // A previous key that nothing needs is the next one, given ahead of a rotation.
      if (at === 0 || needed.has(id)) record[id] = { state: "in_use", x };
    }
    await upsertMasterKeyRecord(tx, JSON.stringify(record));

    // A `kid` is the hash of its public key, so the operator who names one vouches for that key.
    for (const { x } of Object.values(record)) {
      if (x && lost.includes(publicKeyOf(x).kid))
        await storeRetiredKey(tx, keyring, publicKeyOf(x));
    }
  });
}

/** Lets later starts go without the previous keys, once no secret is under them. */
export function retirePreviousKeys({ db, keyring }: Keys): Promise<void> {
  return db.acrossTenants.transaction(async (tx) => {
    const record = { ...(await lockRecord(tx)) };
    for (const [at, { id, x }] of keyring.identities().entries()) {
      record[id] = { state: at === 0 ? "in_use" : "retired", x };
    }
    await upsertMasterKeyRecord(tx, JSON.stringify(record));
  });
}

async function lockRecord(tx: Tx): Promise<KeyRecord | undefined> {
  const text = await lockMasterKeyRecord(tx);
  try {
    return text === undefined ? undefined : recordSchema.parse(JSON.parse(text));
  } catch {
    throw new Error("The row master_keys of the table deployment is damaged; delete it");
  }
}

/**
 * For a database from before the record. An unknown key goes by the start of its `kid`: an error
 * must never offer a whole one, which would have the operator vouch for what the database said.
 */
async function sealingKeyIds(tx: Tx, keyring: Keyring): Promise<string[]> {
  const retired = (await selectRetiredKeys(tx)).map(({ kid }) => kid);
  const ids = new Map(keyring.identities().map(({ id, x }) => [publicKeyOf(x).kid, id]));
  return (await selectSealingKids(tx))
    .filter((kid) => !retired.includes(kid))
    .map((kid) => ids.get(kid) ?? kid.slice(0, ID_LENGTH));
}

function isNamed(names: string[], id: string, x: string | undefined): boolean {
  return names.some((name) => name.startsWith(id) || (x && name === publicKeyOf(x).kid));
}

function refusal(ids: string[]): Error {
  return new Error(
    "This database needs a master key that was not given: COUNTERSIGN_MASTER_KEY is wrong, or a " +
      "key is missing from COUNTERSIGN_PREVIOUS_MASTER_KEYS, where it must stay until " +
      "`countersign rotate-master-key` has run. Only if the key is lost for good, set " +
      `COUNTERSIGN_LOST_MASTER_KEYS=${ids.join(",")} to go on without the secrets that it encrypted`,
  );
}
