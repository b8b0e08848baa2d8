/** Changes that are committed while a run's own commit waits for a lock. */
import { call, latch } from "@countersign/testkit";
import { expect, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { createApi, ok, until } from "../support/index.ts";
import { hold, WAITS } from "../support/locks.ts";
import { searchTables } from "../support/search.ts";
import { ADMIN_KEY } from "../support/storage.ts";

const { deploy, scenarios } = await useDeployments();

test.each([
  ["its run", "select from runs for no key update", {}],
  ["a later table", "lock table operations in share mode", { operation: { key: ["1"] } }],
])("a commit that waited for %s does not send under the old policy", async (_, lock, fields) => {
  const { addWorker, env } = await deploy({ COUNTERSIGN_LEASE: "1h" });
  await addWorker();
  const reply = latch();
  const pay = scenarios.kit.tool();
  const { api, start, settled, calls, model } = await scenarios.setUp({
    script: [() => reply.opened.then(() => call("pay")), "Done."],
    tools: { pay: { executor: pay.executor, ...fields } },
  });
  const run = await start();
  await model.received();
  const { count, unlock } = await hold(env, lock);
  reply.open();
  await until(() => count(WAITS));
  ok(await api.put("/v1/policy", { rules: [] }));

  await unlock();

  await settled(run);
  expect(await calls(run)).toMatchObject([{ status: "denied" }]);
  expect(pay.requests).toEqual([]);
});

test("a run that is created while its tenant is deleted leaves nothing", async () => {
  const { url, env, runtime } = await deploy();
  const { api, request } = await scenarios.setUp({ script: ["Done."] });
  ok(await api.post("/v1/runs", request()));
  ok(
    await createApi(() => url, ADMIN_KEY).patch(`/v1/tenants/${api.id}`, {
      limits: { concurrent_runs: 9 },
    }),
  );
  const lock = `select pg_advisory_xact_lock(hashtextextended('${api.id}concurrent_runs', 0))`;
  const { count, unlock } = await hold(env, lock);
  const creation = api.post("/v1/runs", request({ input: "late-mark" }));
  await until(() => count(WAITS));
  ok(await createApi(() => url, ADMIN_KEY).delete(`/v1/tenants/${api.id}`));

  await unlock();

  expect((await creation).status).toBe(404);
  expect(await searchTables(runtime.db, api.id)).toEqual([]);
});
