import { selectDueRuns } from "@countersign/store";
import { expect, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { runSql } from "../support/storage.ts";

const { deploy, scenarios } = await useDeployments();

test.each([3, 300])(
  "a tenant's timer is found behind %i earlier ones of another",
  async (flood) => {
    const { env, runtime } = await deploy();
    const [flooded, other, early] = await Promise.all(
      [flood, 1, 1].map(async (runs) => {
        const { api, start } = await scenarios.setUp({ script: [] });
        await Promise.all(Array.from({ length: runs }, () => start()));
        return api.id;
      }),
    );
    const query = (text) => runSql(env.DATABASE_URL, text);
    await query(
      `update runs set status = 'waiting', due_at = now() + interval '1 hour' *
       case tenant_id when '${flooded}' then -2 when '${other}' then -1 when '${early}' then 1 end`,
    );

    const options = { limit: 100, takeovers: [0, 2], slots: new Map(), afterTenant: "" };
    const runs = await selectDueRuns(runtime.db.acrossTenants, options);

    const due = [...new Set(runs.map(({ tenantId }) => tenantId))];
    expect(due.toSorted()).toEqual([flooded, other].toSorted());
  },
);
