import { setTimeout as delay } from "node:timers/promises";
import { runSql } from "../../support/storage.ts";
import { configure, toolAt } from "./config.ts";
import type { Deployment } from "./deployment.ts";
import type { Endpoints } from "./endpoints.ts";
import { completeRun, runRequest } from "./runs.ts";

const WRITE_MS = 100;
const REQUEST = runRequest({ input: { items: [1, 2, 3, 4, 5] } });
const WORKFLOW = [{ id: "save", tool: "save", for_each: "input.items", arguments: { n: "item" } }];

export type QuietTenant = Awaited<ReturnType<typeof startQuietTenant>>;

/** A second tenant that makes one write after another, to show what the load does to a neighbour. */
export async function startQuietTenant(deployment: Deployment, serve: Endpoints["serve"]) {
  const api = await deployment.service.newTenant();
  const save = toolAt(
    serve(() => delay(WRITE_MS, { saved: true })),
    "write",
  );
  await configure({ api, serve }, { tools: { save }, agent: { workflow: WORKFLOW } });
  let active = true;
  let failures = 0;
  let writing = write();

  async function write() {
    while (active) {
      await completeRun(api, REQUEST).catch(() => {
        failures++;
        return delay(WRITE_MS);
      });
    }
  }

  /** Resolves once the current run has ended. */
  function stop() {
    active = false;
    return writing;
  }

  return {
    stop,
    failures: () => failures,
    async pausedFor<T>(work: () => Promise<T>): Promise<T> {
      await stop();
      const value = await work();
      active = true;
      writing = write();
      return value;
    },
    /** Read in SQL, since the API may have died. Events also show a write that was settled later. */
    async countWrites(): Promise<{ sent: number; unknown: number; open: number }> {
      const [counts] = await runSql(
        deployment.database,
        `select count(*) filter (where type = 'tool_call.started')::int as sent,
           count(*) filter (where type = 'tool_call.unknown')::int as unknown,
           (select count(*)::int from tool_calls
            where tenant_id = '${api.id}' and status = 'running') as open
         from events where tenant_id = '${api.id}'`,
      );
      return counts;
    },
  };
}
