/** Applying an input to a run from outside its worker. */
import type { Change, Input, RunState } from "@countersign/agent";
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
import type { Runtime } from "../../runtime.ts";
import { invalidateRun } from "../progress.ts";
import { publishCommit } from "../publish.ts";
import { type Applied, applyTo, applyWithThread, needsThread } from "./thread-input.ts";

export interface Commands {
  tx: Tx;
  /** Stores a new run. */
  insert(change: Change): ReturnType<typeof insertRun>;
  /** Locks the run, loads it without its thread, and applies the signal of a restore if no worker has yet. */
  load(runId: string, callId?: string): Promise<LoadedRun>;
  /** Throws the run's refusal. A worker that has leased the run finds its next commit refused, and reloads. */
  apply(runId: string, input: Input): Promise<RunState>;
}

/** Rolls a transaction back, so that an input can be applied without a lock first. */
class NeedsThread extends Error {
  readonly runId: string;
  readonly input: Input;
  constructor(runId: string, input: Input) {
    super("The input needs the run's thread");
    this.runId = runId;
    this.input = input;
  }
}

/** One transaction in which runs may be changed. `work` may be run again. Workers and watchers are told once it is committed. */
export async function withCommands<T>(
  runtime: Runtime,
  tenantId: string,
  work: (commands: Commands) => Promise<T>,
): Promise<T> {
  const reservation = runtime.memory.threads.reservation(tenantId);
  let prepared: Applied | undefined;
  try {
    for (;;) {
      try {
        return await transact(runtime, tenantId, work, prepared);
      } catch (error) {
        if (!(error instanceof NeedsThread)) throw error;
        prepared = await applyWithThread(
          runtime,
          { tenantId, runId: error.runId, input: error.input },
          reservation,
        );
      }
    }
  } finally {
    reservation.set(0);
  }
}

async function transact<T>(
  runtime: Runtime,
  tenantId: string,
  work: (commands: Commands) => Promise<T>,
  prepared: Applied | undefined,
): Promise<T> {
  let saved: SavedChange[] = [];
  const result = await retryDeadlocks(() =>
    runtime.db.asTenant(tenantId, (tx) => {
      saved = [];
      return work(commandsIn(runtime, tx, tenantId, saved, prepared));
    }),
  );
  const changed = saved.map(({ change }) => change.state.run);
  for (const each of saved) publishCommit(runtime, each);
  for (const { id } of changed) invalidateRun(runtime, id);
  const open = changed.filter(({ endedAt }) => endedAt === null).map(({ id }) => id);
  void enqueueRuns(runtime, tenantId, open);
  return result;
}

function commandsIn(
  runtime: Runtime,
  tx: Tx,
  tenantId: string,
  saved: SavedChange[],
  prepared: Applied | undefined,
): Commands {
  async function load(runId: string, callId?: string): Promise<LoadedRun> {
    await lockRun(tx, tenantId, runId);
    const loaded = await loadRun(tx, tenantId, runId, { scope: "run", maxBytes: Infinity, callId });
    if (!loaded || "needsBytes" in loaded) throw notFound("run");
    const restore = loaded.signals.find(({ signal }) => signal.type === "restored");
    if (!restore) return loaded;
    if (await tryApply(loaded, restore.signal))
      await deleteSignals(tx, tenantId, runId, [restore.id]);
    return load(runId, callId);
  }

  /** Null if the commit is refused. The run is locked, so only a change of configuration can cause that. */
  async function tryApply(loaded: LoadedRun, input: Input): Promise<RunState | null> {
    const { run } = loaded.state;
    const isCurrent = prepared?.version === loaded.version && prepared.revision >= loaded.revision;
    if (needsThread(input) && !isCurrent) throw new NeedsThread(run.id, input);
    const { change, version, revision } =
      needsThread(input) && prepared ? prepared : await applyTo(runtime, loaded, input, tx);
    if (change instanceof Problem) throw change;
    if (change.records.events.length === 0) return change.state;

    const chain =
      run.endedAt === null ? [] : await selectEvents(tx, tenantId, run.id, { limit: run.seq });
    const seal = runtime.sealer.next({ run, seal: loaded.seal, chain }, change);
    const commit = { change, version, revision, lease: null, seal };
    const [result] = await saveInTransaction(commitDependencies(runtime), tx, tenantId, [commit]);
    if (result) saved.push(result);
    return result ? change.state : null;
  }

  async function applyLocked(runId: string, input: Input): Promise<RunState> {
    return (
      (await tryApply(await load(runId, "callId" in input ? input.callId : undefined), input)) ??
      applyLocked(runId, input)
    );
  }

  const insert = (change: Change) =>
    insertRun(tx, change, runtime.sealer.initial(change.state.run.id));
  return { tx, insert, load, apply: applyLocked };
}

export function commitDependencies({ sealer }: Runtime): CommitDependencies {
  return { newId, initialSeal: sealer.initial };
}
