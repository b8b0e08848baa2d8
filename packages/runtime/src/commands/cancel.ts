import { presentRun, type RunResource, type RunState } from "@countersign/core";
import { findRun } from "../queries/runs.ts";
import { type Commands, withCommands } from "../runs/command.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "../tenants/caller.ts";

/** A run that has ended already is returned as it is. */
export function cancelRun(runtime: Runtime, caller: Caller, id: string): Promise<RunResource> {
  return withCommands(runtime, caller.tenantId, async (commands) => {
    await findRun(commands.tx, caller, id);
    return presentRun((await cancelTree(commands, id, "The run was cancelled.")).run);
  });
}

/** Children would hear by a signal; this way none of them starts a call after the caller has its answer. */
export async function cancelTree(
  commands: Commands,
  id: string,
  message: string,
): Promise<RunState> {
  const state = await commands.apply(id, { type: "cancel", message });
  for (const { runId, status, child } of state.calls) {
    if (child && runId === id && (status === "cancelled" || status === "unknown"))
      await cancelTree(commands, child.runId, "The parent run ended.");
  }
  return state;
}
