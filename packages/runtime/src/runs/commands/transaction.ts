/** Applying an input to a run from outside its worker. */
import { apply, type Change, type Input, type RunState } from "@countersign/agent";
import { notFound, Problem } from "@countersign/core";
import type { LoadedRun, SavedChange } from "@countersign/engine";
import {
  type CommitDependencies,
  deleteSignals,
  insertRun,
  loadRun,
  lockRun,
  retryDeadlocks,
  saveInTransaction,
  selectEvents,
  type Tx,
} from "@countersign/store";
import { newId } from "../../ids.ts";
import { enqueueRuns } from "../../jobs/enqueue.ts";
import { stepContextOf } from "../../ports/step-context.ts";
import type { Runtime } from "../../runtime.ts";
import { invalidateRun } from "../progress.ts";
import { publishCommit } from "../publish.ts";

export interface Commands {
  tx: Tx;
  /** Stores a new run. */
  insert(change: Change): ReturnType<typeof insertRun>;
  /** Locks the run, and applies the signal of a restore if no worker has yet. */
  load(runId: string): Promise<LoadedRun>;
  /** Throws the run's refusal. A worker that has leased the run finds its next commit refused, and reloads. */
  apply(runId: string, input: Input): Promise<RunState>;
}

/** One transaction in which runs may be changed. Workers and watchers are told once it is committed. */
export async function withCommands<T>(
  runtime: Runtime,
  tenantId: string,
  work: (commands: Commands) => Promise<T>,
): Promise<T> {
  let saved: SavedChange[] = [];
  const result = await retryDeadlocks(() =>
    runtime.db.asTenant(tenantId, (tx) => {
      saved = [];
      return work(commandsIn(runtime, tx, tenantId, saved));
    }),
  );
  const changed = saved.map(({ change }) => change.state.run);
  for (const each of saved) publishCommit(runtime, each);
  for (const { id } of changed) invalidateRun(runtime, id);
  const open = changed.filter(({ endedAt }) => endedAt === null).map(({ id }) => id);
  void enqueueRuns(runtime, tenantId, open);
  return result;
}

function commandsIn(runtime: Runtime, tx: Tx, tenantId: string, saved: SavedChange[]): Commands {
  async function load(runId: string): Promise<LoadedRun> {
    await lockRun(tx, tenantId, runId);
    const loaded = await loadRun(tx, tenantId, runId);
    if (!loaded) throw notFound("run");
    const restore = loaded.signals.find(({ signal }) => signal.type === "restored");
    if (!restore) return loaded;
    if (await tryApply(loaded, restore.signal))
      await deleteSignals(tx, tenantId, runId, [restore.id]);
    return load(runId);
  }

  /** Null if the commit is refused. The run is locked, so only a change of configuration can cause that. */
  async function tryApply(loaded: LoadedRun, input: Input): Promise<RunState | null> {
    const { version } = loaded;
    const { run } = loaded.state;
    const ctx = await stepContextOf(runtime, run, loaded.revision, tx);
    const change = apply(loaded.state, input, ctx);
    if (change instanceof Problem) throw change;
    if (change.records.events.length === 0) return change.state;

    const chain =
      run.endedAt === null ? [] : await selectEvents(tx, tenantId, run.id, { limit: run.seq });
    const seal = runtime.sealer.next({ run, seal: loaded.seal, chain }, change);
    const commit = { change, version, revision: ctx.live.revision, lease: null, seal };
    const [result] = await saveInTransaction(commitDependencies(runtime), tx, tenantId, [commit]);
    if (result) saved.push(result);
    return result ? change.state : null;
  }

  async function applyLocked(runId: string, input: Input): Promise<RunState> {
    return (await tryApply(await load(runId), input)) ?? applyLocked(runId, input);
  }

  const insert = (change: Change) =>
    insertRun(tx, change, runtime.sealer.initial(change.state.run.id));
  return { tx, insert, load, apply: applyLocked };
}

export function commitDependencies({ sealer }: Runtime): CommitDependencies {
  return { newId, initialSeal: sealer.initial };
}
