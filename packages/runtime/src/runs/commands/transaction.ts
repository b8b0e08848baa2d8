/** Applying an input to a run from outside its worker. */

import { apply, type Change, type Input, type RunState } from "@countersign/agent";
import { notFound, Problem } from "@countersign/core";
import type { SavedChange } from "@countersign/engine";
import {
  type CommitDependencies,
  insertRun,
  loadRun,
  lockRun,
  retryDeadlocks,
  saveInTransaction,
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
      return work({
        tx,
        insert: (change) => insertRun(tx, change, runtime.sealer.initial(change.state.run.id)),
        apply: (runId, input) => applyLocked(runtime, tx, { tenantId, runId, input }, saved),
      });
    }),
  );
  const changed = saved.map(({ change }) => change.state.run);
  for (const each of saved) publishCommit(runtime, each);
  for (const { id } of changed) invalidateRun(runtime, id);
  const open = changed.filter(({ endedAt }) => endedAt === null).map(({ id }) => id);
  void enqueueRuns(runtime, tenantId, open);
  return result;
}

async function applyLocked(
  runtime: Runtime,
  tx: Tx,
  command: { tenantId: string; runId: string; input: Input },
  saved: SavedChange[],
): Promise<RunState> {
  const { tenantId, runId, input } = command;
  await lockRun(tx, tenantId, runId);
  const loaded = await loadRun(tx, tenantId, runId);
  if (!loaded) throw notFound("run");
  const ctx = await stepContextOf(runtime, loaded.state.run, loaded.revision, tx);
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
  const [result] = await saveInTransaction(commitDependencies(runtime), tx, tenantId, [commit]);
  // The run is locked, so only a change of configuration can have come between.
  if (!result) return applyLocked(runtime, tx, command, saved);
  saved.push(result);
  return change.state;
}

export function commitDependencies({ sealer }: Runtime): CommitDependencies {
  return { newId, initialSeal: sealer.initial };
}
