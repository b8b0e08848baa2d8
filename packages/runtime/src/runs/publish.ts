/** Telling other processes of a commit. None of this is needed for correctness: it spares them a poll. */
import type { SharedWrite } from "@countersign/agent";
import type { SavedChange } from "@countersign/engine";
import type { Runtime } from "../runtime.ts";
import { invalidateRun, publishProgress } from "./progress.ts";
import { report } from "./report.ts";

export function publishCommit(
  runtime: Runtime,
  { change, hasNextRun, signalled }: SavedChange,
): void {
  const { run } = change.state;
  const { events, sharedWrites } = change.records;
  const has = (type: SharedWrite["type"]) => sharedWrites.some((record) => record.type === type);
  if (run.endedAt !== null) runtime.endings.emit(run.id, run);
  if (events.length > 0) {
    const settled = run.status === "waiting" || run.endedAt !== null;
    publishProgress(runtime, run.id, { type: "commit", seq: run.seq, settled });
  }
  for (const runId of signalled) invalidateRun(runtime, runId);
  if (hasNextRun || signalled.length > 0 || has("create_run")) runtime.queue.ring("runs");
  if (has("webhook")) runtime.queue.ring("deliveries");
  report(runtime, change);
}
