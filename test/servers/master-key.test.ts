/** These start the service dozens of times, which is too slow on the embedded database. */
import { verifyReceipt } from "@countersign/core";
import { createKeyring, rotateMasterKey } from "@countersign/runtime";
import { describe, expect, test } from "vitest";
import { createTenant, ok, useScenarios } from "../support/index.ts";
import {
  admin,
  NEW,
  newDeployment,
  OLD,
  publicKeys,
  putSecret,
  TYPO,
} from "../support/master-keys.ts";

const { setUp } = useScenarios({ newTenant: () => createTenant(admin) });
const kidOf = (key: string) => createKeyring(key).sign("").kid;

async function sealRun() {
  const { api, run } = await setUp({ script: ["Done."], model: { api_key: undefined } });
  return ok(await api.get(`/v1/runs/${(await run()).id}/receipt`));
}

test("processes start at every step of a rotation, but not with a key too few", async () => {
  const { serve, refusal } = await newDeployment();
  await serve({ key: OLD });
  await refusal({ key: TYPO });

  await serve({ key: OLD, previous: NEW });
  await serve({ key: OLD });
  await serve({ key: NEW, previous: OLD });
  await serve({ key: OLD, previous: NEW });
  await refusal({ key: OLD });
  await refusal({ key: NEW });

  await serve({ key: NEW, previous: OLD }, rotateMasterKey);
  await serve({ key: NEW, previous: OLD });
  await serve({ key: NEW });
  await refusal({ key: OLD });
});

test("the old key cannot go if a process still encrypted with it after the rotation", async () => {
  const { serve, refusal } = await newDeployment();
  await serve({ key: OLD, previous: NEW }, async ({ db }) => {
    await rotateMasterKey({ db, keyring: createKeyring(NEW, [OLD]) });
    await putSecret();
  });
  await refusal({ key: NEW });
  await serve({ key: NEW, previous: OLD }, rotateMasterKey);
  await serve({ key: NEW });
});

describe("a mistyped new key", () => {
  test("is refused if the right one was given ahead", async () => {
    const { serve } = await newDeployment();
    await serve({ key: OLD, previous: NEW });
    await expect(serve({ key: TYPO, previous: OLD })).rejects.toThrow("is not the key that");
    await serve({ key: NEW, previous: OLD });
  });

  test("locks nobody out if nothing was stored under it", async () => {
    const { serve } = await newDeployment();
    await serve({ key: OLD }, sealRun);
    await serve({ key: TYPO, previous: OLD });
    await serve({ key: OLD });
    await serve({ key: NEW, previous: OLD }, rotateMasterKey);
    await serve({ key: NEW });
  });

  test.each([
    ["a secret", putSecret],
    ["a seal", sealRun],
  ])("is needed once %s is under it", async (_, store) => {
    const { serve, refusal } = await newDeployment();
    await serve({ key: OLD });
    await serve({ key: TYPO, previous: OLD }, store);
    await refusal({ key: NEW, previous: OLD });
    await serve({ key: NEW, previous: `${OLD},${TYPO}` }, rotateMasterKey);
    await serve({ key: NEW });
  });
});

describe("a database with no record of its key", () => {
  const FORGET = "DELETE FROM deployment";

  test.each([
    ["a secret", putSecret],
    ["a seal", sealRun],
  ])("is judged by %s", async (_, store) => {
    const { serve, sql, refusal } = await newDeployment();
    await serve({ key: OLD }, store);
    await sql(FORGET);
    await refusal({ key: TYPO });
    await serve({ key: NEW, previous: OLD });
    await refusal({ key: NEW });

    await sql(FORGET);
    await serve({ key: NEW, lost: await refusal({ key: NEW }) });
    await serve({ key: NEW });
  });

  test("opens with the new key alone after a rotation", async () => {
    const { serve, sql, refusal } = await newDeployment();
    await serve({ key: OLD }, sealRun);
    await serve({ key: NEW, previous: OLD }, rotateMasterKey);
    await sql(FORGET);
    await refusal({ key: OLD });
    await serve({ key: NEW });
  });
});

describe("a lost key", () => {
  test("is given up by its id, which covers no later typo", async () => {
    const { serve, refusal } = await newDeployment();
    const api = await serve({ key: OLD }, putSecret);
    const lost = await refusal({ key: NEW });
    await refusal({ key: NEW, lost: "0123456789abcdef" });

    await serve({ key: NEW, lost });
    await refusal({ key: TYPO, lost });
    await expect(serve({ key: OLD, previous: NEW, lost })).rejects.toThrow("is not lost");
    await serve({ key: NEW }, async (runtime) => {
      expect((await rotateMasterKey(runtime)).unreadable).toMatchObject([{ name: "s" }]);
      expect(ok(await api.put("/v1/secrets/s", { value: "first" })).version).toBe(2);
    });
  });

  test("verifies its receipts again once the operator names its kid", async () => {
    const { serve, refusal } = await newDeployment();
    const receipt = await serve({ key: OLD }, sealRun);
    const verifies = async () => verifyReceipt(receipt, await publicKeys()).ok;

    expect(await serve({ key: NEW, lost: await refusal({ key: NEW }) }, verifies)).toBe(false);
    expect(await serve({ key: NEW, lost: receipt.seal.kid }, verifies)).toBe(true);
    expect(await serve({ key: NEW }, verifies)).toBe(true);
  });

  test("lets no writer of the database add a trusted key", async () => {
    const { serve, sql, refusal } = await newDeployment();
    await serve({ key: OLD });
    const xOf = (key: string) => createKeyring(key).jwks().keys[0]?.x;
    await sql(`UPDATE deployment SET value = replace(value, '${xOf(OLD)}', '${xOf(TYPO)}')`);

    const lost = `${await refusal({ key: NEW })},${kidOf(OLD)}`;
    const { keys } = await serve({ key: NEW, lost }, publicKeys);
    expect(keys.map(({ kid }) => kid)).toEqual([kidOf(NEW)]);
  });
});
