/** A deployment that is started again and again, under different master keys. */
import { readSettings, startService } from "@countersign/cli";
import type { Runtime } from "@countersign/runtime";
import { openDatabase } from "@countersign/store";
import { expect, onTestFinished } from "vitest";
import { createApi, createStorage, createTenant, ok, TEST_ENV } from "./index.ts";

export const [OLD, NEW, TYPO] = ["o".repeat(32), "n".repeat(32), "t".repeat(32)];
export const REFUSAL = "COUNTERSIGN_MASTER_KEY is wrong";

let url = "";
export const admin = createApi(() => url, TEST_ENV.COUNTERSIGN_ADMIN_KEY);
export const publicKeys = async () => ok(await admin.get("/.well-known/jwks.json"));

interface Keys {
  key: string;
  previous?: string;
  lost?: string;
}

export async function newDeployment() {
  const storage = await createStorage();
  onTestFinished(() => storage.remove());
  const envOf = ({ key, previous, lost }: Keys) => ({
    ...TEST_ENV,
    ...storage.env,
    PORT: "0",
    COUNTERSIGN_MASTER_KEY: key,
    COUNTERSIGN_PREVIOUS_MASTER_KEYS: previous,
    COUNTERSIGN_LOST_MASTER_KEYS: lost,
  });

  async function serve(keys: Keys, work: (runtime: Runtime) => Promise<unknown> = async () => {}) {
    const service = await startService(readSettings(envOf(keys)));
    url = service.url;
    return work(service.runtime).finally(service.close);
  }

  async function sql(text: string) {
    const { databaseUrl, dataDir } = readSettings(envOf({ key: OLD }));
    const db = await openDatabase({ url: databaseUrl, dataDir });
    await db.acrossTenants.query(text).finally(db.close);
  }

  /** The value that the refusal offers for COUNTERSIGN_LOST_MASTER_KEYS. */
  async function refusal(keys: Keys): Promise<string> {
    const message = await serve(keys).then(() => "It started.", String);
    expect(message).toContain(REFUSAL);
    return String(/COUNTERSIGN_LOST_MASTER_KEYS=(\S+)/.exec(message)?.[1]);
  }
  return { envOf, serve, sql, refusal };
}

export async function putSecret() {
  const api = await createTenant(admin);
  ok(await api.put("/v1/secrets/s", { value: "first" }));
  return api;
}
