import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createPool, type Server } from "../pool.ts";
import { lockFolder } from "./lock.ts";
import { Session } from "./session.ts";
import { EmbeddedSocket } from "./socket.ts";

const UPKEEP_INTERVAL_MS = 10 * 60_000;
/** Time spent waiting for a turn counts, so this is only a way out of a deadlock. */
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
      // Spelt out, so that the machine's PG* variables have no say.
      user: "postgres",
      ssl: false,
      query_timeout: timeoutMs && QUERY_TIMEOUT_MS,
    }),
    async close() {
      await stopUpkeep();
      if (!pglite.closed) await pglite.close();
      unlock();
    },
  };
  const stopUpkeep = startUpkeep(server);
  return server;
}

/** A process killed while it created the cluster leaves the marker, and the next starts afresh. */
async function openCluster(folder: string): Promise<PGlite> {
  const marker = `${folder}.incomplete`;
  if (existsSync(marker)) rmSync(folder, { recursive: true, force: true });
  if (!existsSync(folder)) writeFileSync(marker, "");
  const pglite = await PGlite.create(folder);
  rmSync(marker, { force: true });
  return pglite;
}

/** PGlite has no autovacuum and no checkpointer: left alone, its tables and its log only grow. */
function startUpkeep(server: Server): () => Promise<void> {
  const pool = createPool(server, { size: 1, timeoutMs: 0 });
  const timer = setInterval(async () => {
    // What fails now is tried again at the next interval.
    for (const sql of ["VACUUM (ANALYZE)", "CHECKPOINT"]) await pool.query(sql).catch(() => {});
  }, UPKEEP_INTERVAL_MS).unref();
  return async () => {
    clearInterval(timer);
    if (!pool.ending) await pool.end();
  };
}
