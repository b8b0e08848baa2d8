/** The few commands that need a run's thread compute their change first, without a lock, and only then commit it. */
import { apply, type Change, type Input } from "@countersign/agent";
import { notFound, type Problem } from "@countersign/core";
import {
  compute,
  type LoadedRun,
  Lookups,
  loadWithin,
  type Reservation,
} from "@countersign/engine";
import { loadRun, readArchive, type Tx } from "@countersign/store";
import { whenIdle } from "../../event-loop.ts";
import { stepContextOf } from "../../ports/step-context.ts";
import type { Runtime } from "../../runtime.ts";

/** What an input comes to. It holds for as long as the run has this version, and the tenant this revision. */
export interface Applied {
  change: Change | Problem;
  version: number;
  revision: number;
}

/** These ask policy, and an edit also asks where its arguments were seen. */
export function needsThread(input: Input): boolean {
  return input.type === "release" || (input.type === "vote" && input.vote.arguments !== undefined);
}

/** Outside any transaction. The thread's memory is counted in `reservation`. */
export async function applyWithThread(
  runtime: Runtime,
  { tenantId, runId, input }: { tenantId: string; runId: string; input: Input },
  reservation: Reservation,
): Promise<Applied> {
  const { db } = runtime;
  const load = (maxBytes: number) =>
    db.asTenant(tenantId, (tx) => loadRun(tx, tenantId, runId, { scope: "working_set", maxBytes }));
  const loaded = await loadWithin(reservation, load);
  if (!loaded || "needsBytes" in loaded) throw notFound("run");
  return applyTo(runtime, loaded, input);
}

/** Inside a transaction pass it as `tx`. */
export async function applyTo(
  runtime: Runtime,
  loaded: LoadedRun,
  input: Input,
  tx?: Tx,
): Promise<Applied> {
  const { state, version } = loaded;
  const { run } = state;
  const step = await stepContextOf(runtime, run, loaded.revision, tx);
  const lookups = new Lookups(
    (questions, reading) => readArchive(tx ?? runtime.db.acrossTenants, run, questions, reading),
    runtime.memory.lookups.reservation(run.tenantId),
  );
  const change = await compute(step, lookups, whenIdle, (ctx) => apply(state, input, ctx)).finally(
    () => lookups.endStep(),
  );
  return { change, version, revision: step.live.revision };
}
