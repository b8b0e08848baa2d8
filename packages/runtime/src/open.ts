import { EventEmitter } from "node:events";
import type { Run } from "@countersign/agent";
import { createOutbound } from "@countersign/outbound";
import { openBus, openQueues, type Queues } from "@countersign/queue";
import { isUnreachable, migrate, openDatabase, selectBacklog } from "@countersign/store";
import { openTelemetry, type Telemetry, type TelemetrySettings } from "@countersign/telemetry";
import type { Logger } from "pino";
import { createCatalogs } from "./config/catalogs.ts";
import { createKeyring, type PublicKey } from "./keyring.ts";
import { publicKeys } from "./master-key.ts";
import { checkMasterKeys } from "./master-key-record.ts";
import { createMemory } from "./memory.ts";
import { noticeRestore, recordRestore } from "./restore.ts";
import { createBacklog } from "./runs/backlog.ts";
import { createSealer } from "./runs/seals.ts";
import type { Runtime } from "./runtime.ts";

export interface StorageSettings {
  /** Without it, the database is the embedded one in `dataDir`. */
  databaseUrl?: string;
  databasePoolSize: number;
  dataDir: string;
  /** Without it, the queue is kept in the database. */
  redisUrl?: string;
  redisPrefix: string;
}

export interface RuntimeSettings extends StorageSettings {
  masterKey: string;
  previousMasterKeys: string[];
  /** Ids or `kid`s of master keys that the database needs, and that the operator has given up. */
  lostMasterKeys?: string[];
  allowPrivate: string[];
  /** Runs that one tenant may have queued. */
  maxQueued: number;
}

/** Each of the four queues' consumers keeps one connection to listen on, and all share the rest. */
const QUEUE_POOL = { size: 6, timeoutMs: 5000, searchPath: "bullmq" };

/** Opens and migrates the database, which must be up and fit the master keys. Redis may come later. */
export async function openRuntime(
  settings: RuntimeSettings,
  log: Logger,
  exported?: TelemetrySettings,
): Promise<Runtime & { close(): Promise<void> }> {
  const keyring = createKeyring(settings.masterKey, settings.previousMasterKeys);
  const outbound = createOutbound({ allowPrivate: settings.allowPrivate });
  const memory = createMemory();
  const { db } = await openMigrated(settings);
  async function checkDatabase() {
    await checkMasterKeys({ db, keyring }, settings.lostMasterKeys ?? []);
    await noticeRestore(db, log);
    return publicKeys({ db, keyring });
  }
  let jwks: { keys: PublicKey[] };
  let telemetry: Telemetry;
  let queues: Queues | undefined;
  try {
    jwks = await checkDatabase().catch((error) =>
      Promise.reject(explainIfUnreachable(settings, error)),
    );
    telemetry = await openTelemetry(exported, {
      log,
      memory,
      readBacklog: () => selectBacklog(db),
      isQueueUp: async () => (await queues?.healthy()) ?? false,
    });
  } catch (error) {
    await Promise.all([db.close(), outbound.close()]);
    throw error;
  }
  const { redisUrl: url, redisPrefix: prefix } = settings;
  const redis = url ? { url, prefix } : undefined;
  queues = openQueues(redis ? { redis } : { pool: db.openPool(QUEUE_POOL) }, log, telemetry.jobs);
  const bus = openBus(redis, log);
  return {
    db,
    queues,
    bus,
    endings: new EventEmitter<Record<string, [Run]>>().setMaxListeners(0),
    outbound,
    keyring,
    sealer: createSealer(keyring, jwks, { log, telemetry }),
    backlog: createBacklog(db, settings.maxQueued),
    memory,
    catalogs: createCatalogs(db, keyring),
    log,
    telemetry,
    async close() {
      await telemetry.close();
      await Promise.all([queues.close(), bus.close(), outbound.close()]);
      await db.close();
    },
  };
}

/** Returns the names of the migrations that it applied. */
export async function migrateDatabase(settings: StorageSettings): Promise<string[]> {
  const { db, applied } = await openMigrated(settings);
  await db.close();
  return applied;
}

/** For a restore that no process can notice. Returns how many open runs have their writes held. */
export async function reportRestore(settings: StorageSettings, { nothingLost = false }) {
  const { db } = await openMigrated(settings);
  return recordRestore(db, { nothingLost }).finally(db.close);
}

async function openMigrated(settings: StorageSettings) {
  const { databaseUrl: url, dataDir, databasePoolSize: poolSize } = settings;
  const db = await openDatabase({ url, dataDir, poolSize });
  try {
    return { db, applied: await migrate(db, { queue: !settings.redisUrl }) };
  } catch (cause) {
    await db.close();
    throw databaseError(settings, cause);
  }
}

/** For an error during a start, which may lose the database at any of its queries. */
export function explainIfUnreachable(settings: StorageSettings, error: unknown): unknown {
  return isUnreachable(error) ? databaseError(settings, error) : error;
}

function databaseError({ databaseUrl: url, dataDir }: StorageSettings, cause: unknown): Error {
  const place = url ? `at ${withoutCredentials(url)}` : `in ${dataDir}`;
  const verb = isUnreachable(cause) ? "reach" : "use";
  return new Error(`Cannot ${verb} the database ${place}`, { cause });
}

function withoutCredentials(url: string): string {
  const parsed = URL.parse(url);
  return parsed ? parsed.host + parsed.pathname : "DATABASE_URL";
}
