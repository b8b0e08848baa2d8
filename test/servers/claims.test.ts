import { selectDueTenants } from "@countersign/store";
import { expect, test } from "vitest";
import { useDeployments } from "../support/deployment.ts";
import { runSql } from "../support/storage.ts";

const { deploy, scenarios } = await useDeployments();

test.each([3, 300])(
  "a tenant's timer is found behind %i earlier ones of another",
  async (flood) => {
    const { env } = await deploy();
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

    const due = await selectDueTenants({ prepared: (_name, text) => query(text) });

    expect(due.toSorted()).toEqual([flooded, other].toSorted());
  },
);
