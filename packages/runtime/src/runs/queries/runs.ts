import { presentRun, type Run } from "@countersign/agent";
import { label, notFound, type RunResource, type ThreadResource } from "@countersign/core";
import { Notifier } from "@countersign/engine";
import {
  type Page,
  type RunFilter,
  selectOpenWaits,
  selectRun,
  selectRuns,
  selectThreads,
  type ThreadRow,
  type Tx,
} from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import { BY_ID, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { subscribeProgress } from "../progress.ts";

/** With a shared bus a poll only makes up for a lost message; without one, for a worker in another process. */
const POLL_MS = { shared: { first: 1500, longest: 10_000 }, local: { first: 250, longest: 3000 } };

/** To a principal's key, other principals' runs do not exist. */
export async function findRun(tx: Tx, caller: Caller, id: string, what = "run") {
  const run = await selectRun(tx, caller.tenantId, id);
  if (!run || (caller.principal && caller.principal.id !== run.principal.id)) throw notFound(what);
  return run;
}

export function getRun({ db }: Runtime, caller: Caller, id: string): Promise<RunResource> {
  return db.asTenant(caller.tenantId, async (tx) =>
    presentRun(await withOpenWaits(tx, await findRun(tx, caller, id))),
  );
}

/** A run learns a moment late that a wait of its child, or of another run, has been answered. Its reader is not shown that wait. */
async function withOpenWaits(tx: Tx, run: Run): Promise<Run> {
  if (run.status !== "waiting") return run;
  const waitingOn = await selectOpenWaits(tx, run.tenantId, run.waitingOn);
  return waitingOn.length === run.waitingOn.length
    ? run
    : { ...run, status: "running", waitingOn: [] };
}

export function isWaitingOrEnded({ status }: RunResource): boolean {
  return status !== "queued" && status !== "running";
}

/** The run once it waits or ends, or as it is when the time is up. `known` spares the first read. */
export async function waitForRun(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { waitMs, signal, known }: { waitMs: number; signal: AbortSignal; known?: RunResource },
): Promise<RunResource> {
  const deadline = Date.now() + waitMs;
  const notifier = new Notifier();
  const notify = () => notifier.notify();
  const unsubscribe = subscribeProgress(runtime, id, (progress) => {
    if (progress.type === "commit" && progress.settled) notify();
  });
  let ended: Run | undefined;
  const onEnd = (run: Run) => {
    ended = run;
  };
  runtime.endings.on(id, onEnd);
  signal.addEventListener("abort", notify);
  try {
    let run = known ?? (await getRun(runtime, caller, id));
    let pollMs = 0;
    while (!isWaitingOrEnded(run) && Date.now() < deadline && !signal.aborted) {
      const { first, longest } = POLL_MS[runtime.bus.isShared() ? "shared" : "local"];
      pollMs = Math.min(Math.max(first, pollMs * 2), longest);
      await notifier.wait(Math.min(deadline, Date.now() + pollMs));
      run = ended ? presentRun(ended) : await getRun(runtime, caller, id);
    }
    return run;
  } finally {
    unsubscribe();
    runtime.endings.off(id, onEnd);
    signal.removeEventListener("abort", notify);
  }
}

type Select<Row> = (tx: Tx, tenantId: string, filter: RunFilter, page: Page) => Promise<Row[]>;

/** Selects nothing if the filter asks for a principal whom the caller cannot see. */
function visible<Row>({ db }: Runtime, caller: Caller, filter: RunFilter, select: Select<Row>) {
  const principal = caller.principal?.id ?? filter.principal;
  return async (page: Page) =>
    (filter.principal ?? principal) === principal
      ? db.asTenant(caller.tenantId, (tx) =>
          select(tx, caller.tenantId, { ...filter, principal }, page),
        )
      : [];
}

export function listRuns(runtime: Runtime, caller: Caller, query: RunFilter & PageRequest) {
  return paginate(query, BY_ID, presentRun, visible(runtime, caller, query, selectRuns));
}

const showThread = ({ firstRunId: _, ...thread }: ThreadRow): ThreadResource => thread;

export function listThreads(runtime: Runtime, caller: Caller, query: RunFilter & PageRequest) {
  const order = { place: label, placeOf: ({ firstRunId }: ThreadRow) => firstRunId };
  return paginate(query, order, showThread, visible(runtime, caller, query, selectThreads));
}

export async function findThread(tx: Tx, caller: Caller, id: string): Promise<ThreadResource> {
  const filter = { thread_id: id, principal: caller.principal?.id };
  const [found] = await selectThreads(tx, caller.tenantId, filter, { limit: 1 });
  if (!found) throw notFound("thread");
  return showThread(found);
}

export function getThread({ db }: Runtime, caller: Caller, id: string): Promise<ThreadResource> {
  return db.asTenant(caller.tenantId, (tx) => findThread(tx, caller, id));
}
