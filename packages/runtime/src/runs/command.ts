/** Applying an input to a run from outside its worker. */
import {
  apply,
  type Change,
  type Input,
  notFound,
  Problem,
  type RunState,
} from "@countersign/core";
import { insertRun, loadRun, lockRun, type Tx } from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { contextOf } from "./context.ts";
import { poke } from "./news.ts";
import { retryDeadlocks, type Saved, save, spreadNews } from "./save.ts";

export interface Commands {
  tx: Tx;
  /** Stores a new run. */
  insert(change: Change): ReturnType<typeof insertRun>;
  /** Throws the run's refusal. A worker that holds the run finds its next commit refused, and reloads. */
  apply(runId: string, input: Input): Promise<RunState>;
}

/** One transaction in which runs may be changed. Workers and watchers hear of it once it is committed. */
export async function withCommands<T>(
  runtime: Runtime,
  tenantId: string,
  work: (commands: Commands) => Promise<T>,
): Promise<T> {
  let saved: Saved[] = [];
  const result = await retryDeadlocks(() =>
    runtime.db.asTenant(tenantId, (tx) => {
      saved = [];
      return work({
        tx,
        insert: (change) => insertRun(tx, change, runtime.sealer.initial(change.state.run.id)),
        apply: (runId, input) => applyLocked(runtime, tx, { tenantId, runId, input }, saved),
      });
    }),
  );
  for (const each of saved) {
    spreadNews(runtime, each);
    poke(runtime, each.id);
    if (each.change.state.run.endedAt === null) runtime.queue.ring("runs");
  }
  return result;
}

async function applyLocked(
  runtime: Runtime,
  tx: Tx,
  command: { tenantId: string; runId: string; input: Input },
  saved: Saved[],
): Promise<RunState> {
  const { tenantId, runId, input } = command;
  await lockRun(tx, tenantId, runId);
  const loaded = await loadRun(tx, tenantId, runId);
  if (!loaded) throw notFound("run");
  const ctx = await contextOf(runtime, loaded.state.run, loaded.revision, tx);
  const change = apply(loaded.state, input, ctx);
  if (change instanceof Problem) throw change;
  if (change.records.events.length === 0) return change.state;

  const seal = runtime.sealer.next({ run: loaded.state.run, seal: loaded.seal }, change);
  const commit = {
    change,
    version: loaded.version,
    revision: ctx.live.revision,
    lease: null,
    seal,
  };
  const [result] = await save(runtime, tx, tenantId, [commit]);
  // The run is locked, so only a change of configuration can have come between.
  if (!result) return applyLocked(runtime, tx, command, saved);
  saved.push(result);
  return change.state;
}
