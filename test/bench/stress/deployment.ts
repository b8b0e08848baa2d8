import type { Stage } from "../stage.ts";
import { startCountingProxy } from "./counting-proxy.ts";
import { type MonitoredProcess, startMonitored } from "./monitored-process.ts";

export interface Deployment {
  /** The process that serves the API. */
  service: MonitoredProcess["service"];
  workers: MonitoredProcess[];
  processes: MonitoredProcess[];
  /** PostgreSQL's own URL, which no proxy counts. */
  database: string;
  bytesRead(): number;
  close(): Promise<void>;
}

/** Fresh processes on a fresh database. */
export async function deploy(
  stage: Stage,
  { workers: count = 0, countsBytes = false }: { workers?: number; countsBytes?: boolean },
  onDeath: (reason: string) => void,
): Promise<Deployment> {
  const storage = await stage.newDatabase();
  const database = String(storage.DATABASE_URL);
  const proxy = countsBytes ? await startCountingProxy(database) : undefined;
  const env = { ...storage, DATABASE_URL: proxy?.url ?? database };
  const first = await startMonitored(env, count > 0 ? "api" : undefined, onDeath);
  const workers: MonitoredProcess[] = [];
  // Workers start in turn, so that no start-up competes with another for the processor.
  while (workers.length < count) workers.push(await startMonitored(env, "worker", onDeath));
  const processes = [first, ...workers];
  return {
    service: first.service,
    workers,
    processes,
    database,
    bytesRead: () => proxy?.bytes() ?? Number.NaN,
    async close() {
      await Promise.all(processes.map((each) => each.close()));
      proxy?.close();
    },
  };
}
