import { and, eq } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { secrets } from "../schema/config.ts";
import type { SecretAddress } from "./secrets.ts";

/** Reads a secret, and makes other writers of it wait until the transaction ends. */
export async function lockSecret(tx: Tx, { tenantId, kind, owner, name }: SecretAddress) {
  const [row] = await tx.orm
    .select()
    .from(secrets)
    .where(
      and(
        eq(secrets.tenantId, tenantId),
        eq(secrets.kind, kind),
        eq(secrets.owner, owner),
        eq(secrets.name, name),
      ),
    )
    .for("update");
  return row;
}
