import type { OutsideWait } from "../api/resources.ts";
import { isInFlight } from "../call/call.ts";
import { reportToParent } from "../call/child.ts";
import type { Draft } from "./draft.ts";
import { pauseClock } from "./limits.ts";
import { presentRun } from "./present.ts";

/** Records why a run that can start nothing more stands still, and when to look at it again. */
export function rest(draft: Draft): void {
  const { batch, progress } = draft;
  const dueTimes = [
    progress.halt ? null : progress.retry?.dueAt,
    ...batch.map((call) => call.wait?.dueAt),
  ];
  const future = dueTimes.filter((time): time is number => time != null && time > draft.ctx.now);
  draft.run.dueAt = future.length > 0 ? Math.min(...future) : null;
  const { effects } = draft;
  if (batch.some(isInFlight) || effects.some(({ type }) => type !== "admit")) setWaits(draft, []);
  // A look at an operation may find it as it was, so it does not end a wait by itself.
  else if (effects.length === 0) setWaits(draft, outsideWaits(draft));
}

/** Once something that the run waited for has come, it is running until `rest` says otherwise. */
export function wake(draft: Draft): void {
  if (draft.run.status !== "waiting") return;
  if (!sameWaits(draft.run.waitingOn, outsideWaits(draft))) setWaits(draft, []);
}

function outsideWaits({ batch, progress, run }: Draft): OutsideWait[] {
  if (progress.halt) return [{ type: "limit", id: run.id }];
  const waits = batch.flatMap((call) => call.wait?.outside ?? []);
  return [...new Map(waits.map((wait) => [wait.id, wait])).values()];
}

function sameWaits(a: OutsideWait[], b: OutsideWait[]): boolean {
  return (
    a.length === b.length && a.every(({ id, type }, at) => id === b[at]?.id && type === b[at].type)
  );
}

function setWaits(draft: Draft, waits: OutsideWait[]): void {
  const { run, progress } = draft;
  if (sameWaits(run.waitingOn, waits)) return;
  run.waitingOn = waits;
  if (waits.length === 0) {
    run.status = "running";
    progress.runningSince = draft.ctx.now;
    draft.emit("run.continued");
  } else {
    run.status = "waiting";
    pauseClock(draft);
    // A limit's message may quote an answer, so it has to be erasable.
    const limit = progress.halt;
    const data = { waiting_on: waits, limit: limit && { code: limit.code } };
    draft.emit("run.waiting", data, limit && { limit });
    draft.announce("run.waiting", () => presentRun(run));
  }
  reportToParent(draft);
}
