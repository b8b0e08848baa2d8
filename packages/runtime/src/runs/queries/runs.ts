import { presentRun, type Run } from "@countersign/agent";
import {
  label,
  memoByIdentity,
  notFound,
  type RunResource,
  stringifyJson,
  type ThreadResource,
} from "@countersign/core";
import { Notifier, SMALL_BYTES } from "@countersign/engine";
import {
  measureRuns,
  type Page,
  type RunFilter,
  selectOpenWaits,
  selectRun,
  selectRunHead,
  selectRuns,
  selectRunUpTo,
  selectThreads,
  type ThreadRow,
  type Tx,
} from "@countersign/store";
import { type Admit, READ_FACTOR, readAdmitted } from "../../admission.ts";
import type { Caller } from "../../auth/caller.ts";
import { BY_ID, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { subscribeProgress } from "../progress.ts";
import { watchRun } from "../watcher.ts";

/** To a principal's key, other principals' runs do not exist. */
const isHidden = ({ principal }: Caller, ownerId: string) => principal && principal.id !== ownerId;

export async function findRun(tx: Tx, caller: Caller, id: string, what = "run") {
  const run = await selectRun(tx, caller.tenantId, id);
  if (!run || isHidden(caller, run.principal.id)) throw notFound(what);
  return run;
}

/** Like `findRun`, but costs the same however large the run's output is. */
export async function findRunHead(tx: Tx, caller: Caller, id: string, what = "run") {
  const head = await selectRunHead(tx, caller.tenantId, id);
  if (!head || isHidden(caller, head.principalId)) throw notFound(what);
  return head;
}

export async function requireRun({ db }: Runtime, caller: Caller, id: string): Promise<void> {
  await db.asTenant(caller.tenantId, (tx) => findRunHead(tx, caller, id));
}

export function getRun(runtime: Runtime, caller: Caller, id: string): Promise<RunResource> {
  return readAdmitted(runtime, caller, async (tx, admit) =>
    presentRun(await withOpenWaits(runtime, tx, await findAdmittedRun(tx, admit, caller, id))),
  );
}

/** A run, and the number of its last event. */
export function getRunPosition(runtime: Runtime, caller: Caller, id: string) {
  return readAdmitted(runtime, caller, async (tx, admit) => {
    const run = await withOpenWaits(runtime, tx, await findAdmittedRun(tx, admit, caller, id));
    return { run: presentRun(run), seq: run.seq };
  });
}

/** Clients poll runs, so a small one takes a single statement. */
async function findAdmittedRun(tx: Tx, admit: Admit, caller: Caller, id: string): Promise<Run> {
  const found = await selectRunUpTo(tx, caller.tenantId, id, SMALL_BYTES / READ_FACTOR);
  if (typeof found === "number") {
    admit(found);
    return findRun(tx, caller, id);
  }
  if (!found || isHidden(caller, found.principal.id)) throw notFound("run");
  return found;
}

/** A run learns a moment late that a wait of its child, or of another run, has been answered. Its reader is not shown that wait. */
async function withOpenWaits({ keyring }: Runtime, tx: Tx, run: Run): Promise<Run> {
  if (run.status !== "waiting") return run;
  const masterKeyIds = keyring.identities().map(({ id }) => id);
  const waitingOn = await selectOpenWaits(tx, run, masterKeyIds);
  return waitingOn.length === run.waitingOn.length
    ? run
    : { ...run, status: "running", waitingOn: [] };
}

export function isWaitingOrEnded({ status }: RunResource): boolean {
  return status !== "queued" && status !== "running";
}

const outputChars = memoByIdentity((run: Run) => stringifyJson(run.output ?? null).length);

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
  const unwatch = watchRun(runtime, {
    tenantId: caller.tenantId,
    id,
    listener(position) {
      if (position?.status !== "queued" && position?.status !== "running") notify();
    },
  });
  let ended: Run | undefined;
  const onEnd = (run: Run) => {
    ended = run;
  };
  runtime.endings.on(id, onEnd);
  signal.addEventListener("abort", notify);
  try {
    let run = known ?? (await getRun(runtime, caller, id));
    while (!isWaitingOrEnded(run) && Date.now() < deadline && !signal.aborted) {
      caller.memory?.set(0);
      await notifier.wait(deadline);
      if (ended) await caller.memory?.reserve(outputChars(ended) * READ_FACTOR);
      run = ended ? presentRun(ended) : await getRun(runtime, caller, id);
    }
    return run;
  } finally {
    unsubscribe();
    unwatch();
    runtime.endings.off(id, onEnd);
    signal.removeEventListener("abort", notify);
  }
}

type Select<Row> = (tx: Tx, tenantId: string, filter: RunFilter, page: Page) => Promise<Row[]>;

/** Selects nothing if the filter asks for a principal whom the caller cannot see. */
function visible<Row>(tx: Tx, caller: Caller, filter: RunFilter, select: Select<Row>) {
  const principal = caller.principal?.id ?? filter.principal;
  return async (page: Page) =>
    (filter.principal ?? principal) === principal
      ? select(tx, caller.tenantId, { ...filter, principal }, page)
      : [];
}

export function listRuns(runtime: Runtime, caller: Caller, query: RunFilter & PageRequest) {
  return readAdmitted(runtime, caller, (tx, admit) =>
    paginate(query, BY_ID, presentRun, visible(tx, caller, query, selectRuns), {
      measure: visible(tx, caller, query, measureRuns),
      admit,
    }),
  );
}

const showThread = ({ firstRunId: _, ...thread }: ThreadRow): ThreadResource => thread;

export function listThreads({ db }: Runtime, caller: Caller, query: RunFilter & PageRequest) {
  const order = { place: label, placeOf: ({ firstRunId }: ThreadRow) => firstRunId };
  return db.asTenant(caller.tenantId, (tx) =>
    paginate(query, order, showThread, visible(tx, caller, query, selectThreads)),
  );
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
