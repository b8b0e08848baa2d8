import type { Tx } from "../database.ts";
import { secrets } from "../schema/config.ts";
import { type SecretAddress, secretAt } from "./secrets.ts";

/** Reads a secret and locks its row until the transaction ends. */
export async function lockSecret(tx: Tx, address: SecretAddress) {
  const [row] = await tx.orm.select().from(secrets).where(secretAt(address)).for("update");
  return row;
}
