/** The database's record of its master keys, by which a process with the wrong ones is refused. */
import {
  documentCodec,
  hasSealBy,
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
type Identity = ReturnType<Keyring["identities"]>[number];

const ID_LENGTH = 16;

/**
 * A `next` key has been given ahead of a rotation. An `unconfirmed` one has become the master key without
 * that, so it may be a typo, and is needed only once something is encrypted or sealed with it.
 */
const stateSchema = z.enum(["in_use", "next", "unconfirmed", "retired", "lost"]);

/** By key id. `x` is the public audit key, which is not trusted: a writer of the database can set it. */
const recordSchema = z.record(
  z.string().length(ID_LENGTH),
  z.object({ state: stateSchema, x: z.string().optional() }),
);
type KeyRecord = z.infer<typeof recordSchema>;

/**
 * Throws unless the keyring has every key that the database needs, and records the current one.
 * `lost` names the keys to go on without, each by its id or by the `kid` of its seals.
 */
export function checkMasterKeys({ db, keyring }: Keys, lost: string[]): Promise<void> {
  const given = keyring.identities();
  const found = given.find(({ id, x }) => isNamed(lost, id, x));
  // A key that stayed listed as lost would hide a later typo in it.
  if (found) {
    throw new Error(
      `Master key ${found.id} is not lost; take it out of COUNTERSIGN_LOST_MASTER_KEYS`,
    );
  }

  return db.acrossTenants.transaction(async (tx) => {
    const stored = await lockRecord(tx);
    const record = { ...stored };
    const needed = new Set([
      ...idsIn(record, "in_use"),
      ...(await selectEncryptingKeyIds(tx)),
      ...(stored ? [] : await sealingKeyIds(tx, keyring)),
    ]);
    const isAbsent = (id: string) => !given.some((key) => key.id === id);
    for (const id of idsIn(record, "unconfirmed").filter(isAbsent)) {
      const x = record[id]?.x ?? "";
      if (isNamed(lost, id, x) || (await hasSealBy(tx, publicKeyOf(x).kid))) needed.add(id);
    }

    const missing = [...needed].filter((id) => record[id]?.state !== "lost" && isAbsent(id));
    const refused = missing.filter((id) => !isNamed(lost, id, record[id]?.x));
    if (refused.length > 0) throw refusal(refused);

    for (const id of missing) record[id] = { ...record[id], state: "lost" };
    recordGivenKeys(record, given, needed);
    await upsertMasterKeyRecord(tx, documentCodec.encode(record));

    // A `kid` is the hash of its public key, so a key whose `kid` the operator names can be trusted.
    for (const { x } of Object.values(record)) {
      if (x && lost.includes(publicKeyOf(x).kid))
        await storeRetiredKey(tx, keyring, publicKeyOf(x));
    }
  });
}

function recordGivenKeys(record: KeyRecord, given: Identity[], needed: Set<string>): void {
  const [current, ...previous] = given;
  const isRotation = previous.some(({ id }) => needed.has(id));
  const lacksNext = idsIn(record, "next").some((id) => !given.some((key) => key.id === id));
  if (current && isRotation && !record[current.id] && lacksNext) {
    throw new Error(
      "COUNTERSIGN_MASTER_KEY is not the key that was added to COUNTERSIGN_PREVIOUS_MASTER_KEYS for " +
        "this rotation. If it is no typo, add it there for one start under the old key",
    );
  }
  for (const { id, x } of given) {
    const state = record[id]?.state ?? (id === current?.id ? "unconfirmed" : "next");
    const isConfirmed = id === current?.id && !(isRotation && state === "unconfirmed");
    record[id] = { state: isConfirmed || needed.has(id) ? "in_use" : state, x };
  }
}

function idsIn(record: KeyRecord, state: z.infer<typeof stateSchema>): string[] {
  return Object.keys(record).filter((id) => record[id]?.state === state);
}

/** Lets later starts go without the previous keys, once no secret is under them. */
export function retirePreviousKeys({ db, keyring }: Keys): Promise<void> {
  return db.acrossTenants.transaction(async (tx) => {
    const record = { ...(await lockRecord(tx)) };
    for (const id of [...idsIn(record, "next"), ...idsIn(record, "unconfirmed")]) delete record[id];
    for (const [at, { id, x }] of keyring.identities().entries()) {
      record[id] = { state: at === 0 ? "in_use" : "retired", x };
    }
    await upsertMasterKeyRecord(tx, documentCodec.encode(record));
  });
}

async function lockRecord(tx: Tx): Promise<KeyRecord | undefined> {
  const text = await lockMasterKeyRecord(tx);
  try {
    return text === undefined ? undefined : recordSchema.parse(documentCodec.decode(text));
  } catch {
    throw new Error("The row master_keys of the table deployment is damaged; delete it");
  }
}

/**
 * For a database from before the record. An unknown key goes by the start of its `kid`: an error
 * must never print a whole one, or the operator would copy a `kid` that the database may have forged.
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
