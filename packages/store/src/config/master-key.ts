import { type Column, eq, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { retiredKeys, secrets } from "../schema/config.ts";
import { deployment } from "../schema/deployment.ts";
import { runs } from "../schema/runs.ts";
import { IS_UNEXPIRED } from "./secrets.ts";

const NAME = "master_keys";

/** Reads the record of master keys, and keeps other processes from it until the transaction ends. */
export async function lockMasterKeyRecord(tx: Tx): Promise<string | undefined> {
  await tx.query("select pg_advisory_xact_lock(hashtext('countersign.master_keys'))");
  const [row] = await tx.orm.select().from(deployment).where(eq(deployment.name, NAME));
  return row?.value;
}

export async function upsertMasterKeyRecord(tx: Tx, value: string): Promise<void> {
  await tx.orm
    .insert(deployment)
    .values({ name: NAME, value })
    .onConflictDoUpdate({ target: deployment.name, set: { value } });
}

/** The ids of the master keys that stored ciphertexts are under. A ciphertext begins with its key's. */
export async function selectEncryptingKeyIds(tx: Tx): Promise<string[]> {
  const keyId = (ciphertext: Column) => ({ id: sql<string>`left(${ciphertext}, 16)` });
  const rows = await tx.orm
    .select(keyId(secrets.ciphertext))
    .from(secrets)
    .where(IS_UNEXPIRED)
    .union(tx.orm.select(keyId(retiredKeys.ciphertext)).from(retiredKeys));
  return rows.map(({ id }) => id).filter((id) => /^[0-9a-f]{16}$/.test(id));
}

/** Reads every run if the answer is no. */
export async function hasSealBy(tx: Tx, kid: string): Promise<boolean> {
  const signed = sql`strpos(${runs.seal}, ${kid}) > 0`;
  return (await tx.orm.select({ id: runs.id }).from(runs).where(signed).limit(1)).length > 0;
}

const sealAt = (end: "asc" | "desc") =>
  `(select seal from runs where tenant_id = t.id and seal is not null order by id ${end} limit 1)`;

/** The `kid`s of each tenant's first and last seal, found by a lateral join on an index, however many lie between. */
export async function selectSealingKids(tx: Tx): Promise<string[]> {
  const rows = await tx.query<{ kid: string }>(
    `select distinct seal::json ->> 'kid' as kid
     from tenants t, lateral (${sealAt("asc")} union all ${sealAt("desc")}) seals`,
  );
  return rows.map(({ kid }) => kid);
}
