import { eq } from "drizzle-orm";
import type { Sql, Tx } from "../database.ts";
import { deployment } from "../schema/deployment.ts";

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
export async function selectEncryptingKeyIds(tx: Sql): Promise<string[]> {
  const rows = await tx.query<{ id: string }>(
    `select id from (
       select left(ciphertext, 16) as id from secrets where expires_at is null or expires_at > now()
       union select left(ciphertext, 16) from retired_keys
     ) ids where id ~ '^[0-9a-f]{16}$'`,
  );
  return rows.map(({ id }) => id);
}

const sealAt = (end: "asc" | "desc") =>
  `(select seal from runs where tenant_id = t.id and seal is not null order by id ${end} limit 1)`;

/** The `kid`s of each tenant's first and last seal, found by index however many lie between. */
export async function selectSealingKids(tx: Sql): Promise<string[]> {
  const rows = await tx.query<{ kid: string }>(
    `select distinct seal::json ->> 'kid' as kid
     from tenants t, lateral (${sealAt("asc")} union all ${sealAt("desc")}) seals`,
  );
  return rows.map(({ kid }) => kid);
}
