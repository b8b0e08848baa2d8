import { apply, Problem } from "@countersign/core";
import { eraseThread, lockThread, type Tx } from "@countersign/store";
import { newId } from "../ids.ts";
import { findThread } from "../queries/runs.ts";
import { contextOf } from "../runs/context.ts";
import { retryDeadlocks, save, sealOf } from "../runs/save.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "../tenants/caller.ts";

/** Erases a thread with its children's threads and its forks, all or nothing. */
export async function deleteThread(runtime: Runtime, caller: Caller, id: string): Promise<void> {
  await retryDeadlocks(() =>
    runtime.db.asTenant(caller.tenantId, async (tx) => {
      await findThread(tx, caller, id);
      await erase(runtime, tx, caller, id);
    }),
  );
}

async function erase(runtime: Runtime, tx: Tx, caller: Caller, threadId: string): Promise<void> {
  const { tenantId, configRevision } = caller;
  const { runs, derived } = await lockThread(tx, tenantId, threadId);
  for (const { run, version } of runs) {
    if (run.endedAt === null)
      throw new Problem(409, "thread_busy", `${run.id} is active. Cancel it, or let it end.`);
    const ctx = await contextOf(runtime, run, configRevision, tx);
    const change = apply(
      { run, messages: [], calls: [], approvals: [], budget: null },
      { type: "erase" },
      ctx,
    );
    if (change instanceof Problem) throw change;
    const seal = sealOf(runtime, change);
    await save(tx, tenantId, [{ change, version, revision: null, lease: null, seal }]);
  }
  await eraseThread(
    tx,
    tenantId,
    threadId,
    runs.map(({ run }) => run),
    newId("erased"),
  );
  for (const id of derived) await erase(runtime, tx, caller, id);
}
