import type { Input } from "@countersign/core";
import { selectActiveInTree, selectSentWrites } from "@countersign/store";
import { type Commands, withCommands } from "../runs/command.ts";
import { outlastOutage } from "../runs/outage.ts";
import type { Surroundings } from "./ask.ts";

/** What a rollback has to undo. The list is final, since no run of the tree can add to it. */
export async function listSentWrites(
  { runtime, run: { tenantId }, signal }: Surroundings,
  runId: string,
): Promise<Input> {
  const list = () =>
    withCommands(runtime, tenantId, async (commands) => {
      await endTree(commands, tenantId, runId);
      return selectSentWrites(commands.tx, tenantId, runId);
    });
  return { type: "sent_writes", calls: await outlastOutage(list, () => signal.aborted) };
}

/**
 * A child hears of its parent's failure by a signal, and until then may commit a write or a child of
 * its own. Waiting for it to hear would hold a slot that the child may need.
 */
async function endTree(commands: Commands, tenantId: string, runId: string): Promise<void> {
  const active = await selectActiveInTree(commands.tx, tenantId, runId);
  for (const id of active)
    await commands.apply(id, { type: "cancel", message: "The parent run ended." });
  if (active.length > 0) await endTree(commands, tenantId, runId);
}
