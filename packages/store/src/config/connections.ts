/** Users' OAuth tokens. They are rows of `secrets`, so that the master key's rotation covers them. */
import { and, eq, inArray, isNull, lt, or, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { NOW } from "../query.ts";
import { insertSignals } from "../runs/signals.ts";
import { secrets } from "../schema/config.ts";
import { runs } from "../schema/runs.ts";
import { type SecretRow, secretAt, secretsOf } from "./secrets.ts";

/** By version and time, since a row that was deleted and made again starts at the same version. */
const unchanged = (row: SecretRow) =>
  and(
    secretAt(row),
    eq(secrets.version, row.version),
    sql`date_trunc('milliseconds', ${secrets.updatedAt}) = ${row.updatedAt.toISOString()}`,
  );

/** False if the token has changed since `row` was read, or another worker is refreshing it. */
export async function leaseToken(tx: Tx, row: SecretRow, ms: number): Promise<boolean> {
  const { rowCount } = await tx.orm
    .update(secrets)
    .set({ leasedUntil: sql`now() + ${ms} * interval '1 millisecond'` })
    .where(and(unchanged(row), or(isNull(secrets.leasedUntil), lt(secrets.leasedUntil, NOW))));
  return rowCount === 1;
}

/** Does nothing if the token has changed since `row` was read, nor do the next two. */
export async function releaseToken(tx: Tx, row: SecretRow): Promise<void> {
  await tx.orm.update(secrets).set({ leasedUntil: null }).where(unchanged(row));
}

export async function replaceToken(tx: Tx, row: SecretRow, ciphertext: string): Promise<void> {
  const next = { ciphertext, version: row.version + 1, leasedUntil: null, updatedAt: NOW };
  await tx.orm.update(secrets).set(next).where(unchanged(row));
}

export async function deleteToken(tx: Tx, row: SecretRow): Promise<void> {
  await tx.orm.delete(secrets).where(unchanged(row));
}

/** The connections for which the principal has a token. One under a lost master key does not count. */
export async function selectConnected(
  tx: Tx,
  tenantId: string,
  owner: string,
  masterKeyIds: string[],
) {
  // A ciphertext begins with its master key's id and a dot.
  const isReadable = inArray(sql`split_part(${secrets.ciphertext}, '.', 1)`, masterKeyIds);
  const rows = await tx.orm
    .select({ name: secrets.name })
    .from(secrets)
    .where(and(secretsOf({ tenantId, kind: "connection", owner }), isReadable));
  return rows.map(({ name }) => name);
}

/** Every user's token, and the registered client. */
export async function deleteConnectionSecrets(tx: Tx, tenantId: string, name: string) {
  await tx.orm
    .delete(secrets)
    .where(
      and(eq(secrets.tenantId, tenantId), eq(secrets.kind, "connection"), eq(secrets.name, name)),
    );
}

/** Makes each open run of the principal look again at its calls. Returns their ids. */
export async function signalRunsOf(tx: Tx, tenantId: string, principalId: string) {
  const isOpen = inArray(runs.status, ["queued", "running", "waiting"]);
  const rows = await tx.orm
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.tenantId, tenantId), eq(runs.principalId, principalId), isOpen));
  const ids = rows.map(({ id }) => id);
  await insertSignals(tx, tenantId, ids, { type: "recheck" });
  return ids;
}
