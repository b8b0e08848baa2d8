/** A worker's way to its tenants' limiters. Requests and reports of one tenant share a transaction. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  createBatcher,
  type ModelReport,
  retryDeadlocks,
  type Turn,
  type TurnRequest,
  takeTurns,
} from "@countersign/store";
import { LRUCache } from "lru-cache";
import { retryWhileUnavailable } from "../failure.ts";
import { enqueueRuns } from "../jobs/enqueue.ts";
import { invalidateRun } from "../runs/progress.ts";
import type { Runtime } from "../runtime.ts";

const MAX_IN_TRANSACTION = 100;
const MAX_TENANTS = 10_000;

export interface Turns {
  /** A permit that is granted is given only at the moment when its request may start. */
  take(tenantId: string, request: TurnRequest, signal: AbortSignal): Promise<Turn>;
  /** Returns how long ago the model answered another run. A report that fails is dropped, and its permit lapses. */
  report(tenantId: string, report: ModelReport): Promise<number | undefined>;
}

type Item = TurnRequest | ModelReport;
const isRequest = (item: Item): item is TurnRequest => "waiter" in item;
const isReport = (item: Item): item is ModelReport => !isRequest(item);

export function createTurns(runtime: Runtime): Turns {
  async function write(tenantId: string, items: Item[]) {
    const reports = items.filter(isReport);
    const { turns, answeredMsAgo, signalled } = await retryDeadlocks(() =>
      runtime.db.acrossTenants.transaction((tx) =>
        takeTurns(tx, tenantId, items.filter(isRequest), reports),
      ),
    );
    for (const runId of signalled) invalidateRun(runtime, runId);
    void enqueueRuns(runtime, tenantId, signalled);
    return items.map((item) =>
      isRequest(item) ? turns.get(item) : answeredMsAgo[reports.indexOf(item)],
    );
  }

  const batchers = new LRUCache<string, (item: Item) => Promise<Turn | number | undefined>>({
    max: MAX_TENANTS,
    memoMethod: (tenantId) =>
      createBatcher({
        maxSize: MAX_IN_TRANSACTION,
        namesOf: (item: Item) => (isRequest(item) ? [item.waiter] : []),
        write: (items) => write(tenantId, items),
      }),
  });

  return {
    async take(tenantId, request, signal) {
      const ask = () => batchers.memo(tenantId)(request) as Promise<Turn>;
      const turn = await retryWhileUnavailable(ask, () => signal.aborted);
      if (turn.type !== "granted") return turn;
      if (turn.delayMs > 0) await sleep(turn.delayMs);
      const kind = request.limiters[0]?.name.startsWith("model/") ? "model" : "tool";
      runtime.telemetry.paced(kind, turn.waitedMs + turn.delayMs);
      return turn;
    },
    report: (tenantId, report) =>
      (batchers.memo(tenantId)(report) as Promise<number | undefined>).catch(() => undefined),
  };
}
