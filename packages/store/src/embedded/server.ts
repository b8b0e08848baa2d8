import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createPool, type Server } from "../pool.ts";
import { lockFolder } from "./lock.ts";
import { Session } from "./session.ts";
import { EmbeddedSocket } from "./socket.ts";

const MAINTENANCE_INTERVAL_MS = 10 * 60_000;
/** The timeout includes the wait for the shared session, so it is long and only ends deadlocks. */
const QUERY_TIMEOUT_MS = 60_000;

/** PostgreSQL inside this process (PGlite), kept in a folder that no other process may open. */
export async function openEmbedded(dataDir: string): Promise<Server> {
  const folder = resolve(dataDir);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  const pglite = await openCluster(join(folder, "postgres")).catch((cause) => {
    unlock();
    throw new Error(`The embedded database in ${folder} cannot be opened`, { cause });
  });
  const session = new Session(pglite);

  const server: Server = {
    embedded: true,
    poolConfig: ({ searchPath = "public", timeoutMs }) => ({
      stream: () => new EmbeddedSocket(session, searchPath),
      // `user` and `ssl` are explicit so that pg ignores PGUSER and PGSSLMODE.
      user: "postgres",
      ssl: false,
      query_timeout: timeoutMs && QUERY_TIMEOUT_MS,
    }),
    async close() {
      await stopMaintenance();
      if (!pglite.closed) await pglite.close();
      unlock();
    },
  };
  const stopMaintenance = startMaintenance(server);
  return server;
}

/** A marker file shows that a process died while creating the cluster, which is then recreated. */
async function openCluster(folder: string): Promise<PGlite> {
  const marker = `${folder}.incomplete`;
  if (existsSync(marker)) rmSync(folder, { recursive: true, force: true });
  if (!existsSync(folder)) writeFileSync(marker, "");
  const pglite = await PGlite.create(folder);
  rmSync(marker, { force: true });
  return pglite;
}

/** PGlite has no autovacuum and no checkpointer: without this timer its tables and WAL only grow. */
function startMaintenance(server: Server): () => Promise<void> {
  const pool = createPool(server, { size: 1, timeoutMs: 0 });
  const timer = setInterval(async () => {
    // A statement that fails is retried at the next interval.
    for (const sql of ["VACUUM (ANALYZE)", "CHECKPOINT"]) await pool.query(sql).catch(() => {});
  }, MAINTENANCE_INTERVAL_MS).unref();
  return async () => {
    clearInterval(timer);
    if (!pool.ending) await pool.end();
  };
}
