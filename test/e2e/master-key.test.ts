import { readSettings, startService } from "@countersign/cli";
import { expect, onTestFinished, test } from "vitest";
import { createApi, createStorage, createTenant, runCli, TEST_ENV } from "../support/index.ts";

test("after rotation the old master key can go: secrets open and its audit key stays listed", async () => {
  const storage = await createStorage();
  onTestFinished(() => storage.remove());
  const before = { ...TEST_ENV, ...storage.env, PORT: "0" };
  const after = { ...before, COUNTERSIGN_MASTER_KEY: "n".repeat(32) };
  async function serving(env, work) {
    const service = await startService(readSettings(env), { role: "api" });
    const admin = createApi(() => service.url, env.COUNTERSIGN_ADMIN_KEY);
    return work(admin, (await admin.get("/.well-known/jwks.json")).body.keys).finally(
      service.close,
    );
  }

  const { key, oldKeys } = await serving(before, async (admin, oldKeys) => {
    const api = await createTenant(admin);
    await api.put("/v1/secrets/s", { value: "first" });
    await api.put("/v1/principals/u_42/secrets/s", { value: "second" });
    return { key: api.key, oldKeys };
  });

  const blind = await runCli(["rotate-master-key"], { env: after });
  expect([blind.code, blind.stdout.match(/Unreadable/g)?.length]).toEqual([1, 2]);
  const env = { ...after, COUNTERSIGN_PREVIOUS_MASTER_KEYS: before.COUNTERSIGN_MASTER_KEY };
  const rotated = await runCli(["rotate-master-key"], { env });
  expect(rotated).toMatchObject({ code: 0, stdout: expect.stringContaining("re-encrypted: 2") });

  await serving(after, async (admin, keys) => {
    expect(keys).toEqual([expect.anything(), ...oldKeys]);
    // A version stays only if the stored value could be read and compared.
    const api = admin.withKey(key);
    expect((await api.put("/v1/secrets/s", { value: "first" })).body.version).toBe(1);
    const own = await api.put("/v1/principals/u_42/secrets/s", { value: "second" });
    expect(own.body.version).toBe(1);
  });
}, 90_000);
