/** Makes up for lost progress messages, with one query for all the runs that this process's readers wait for. */
import { type RunPosition, selectRunPositions } from "@countersign/store";
import type { Runtime } from "../runtime.ts";

/** With a shared bus a poll only makes up for a lost message; without one, for a worker in another process. */
const POLL_MS = { shared: 1000, local: 500 };

interface Watch {
  tenantId: string;
  id: string;
  /** Told at each poll where the run stands; undefined if it has been deleted, or the poll failed. */
  listener(position: RunPosition | undefined): void;
}

const watchesByBus = new WeakMap<Runtime["bus"], Set<Watch>>();

/** Returns the function that stops watching. */
export function watchRun(runtime: Runtime, watch: Watch): () => void {
  const watches = watchesByBus.get(runtime.bus) ?? startPolling(runtime);
  watches.add(watch);
  return () => watches.delete(watch);
}

function startPolling({ bus, db }: Runtime): Set<Watch> {
  const watches = new Set<Watch>();
  const schedule = () => setTimeout(poll, POLL_MS[bus.isShared() ? "shared" : "local"]).unref();

  async function poll(): Promise<void> {
    const asked = [...watches];
    if (asked.length === 0) {
      watchesByBus.delete(bus);
      return;
    }
    const runs = [...new Map(asked.map((watch) => [watch.id, watch])).values()];
    // After a failure each reader reads for itself, and so reports the error to its client.
    const rows = await selectRunPositions(db.acrossTenants, runs).catch(() => []);
    const positions = new Map(rows.map((row) => [row.id, row]));
    for (const watch of asked) if (watches.has(watch)) watch.listener(positions.get(watch.id));
    schedule();
  }

  watchesByBus.set(bus, watches);
  schedule();
  return watches;
}
