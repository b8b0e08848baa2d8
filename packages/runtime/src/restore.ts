/** A restore forgets writes that were sent after its backup, so the runs that were open in it hold theirs. */
import {
  type Connection,
  type Database,
  type DatabaseIdentity,
  lockRecordedIdentity,
  recordIdentity,
  selectIdentity,
  selectRecordedIdentity,
  selectRunsToHold,
  signalRestore,
  type Tx,
} from "@countersign/store";
import type { Logger } from "pino";
import { logFailure } from "./failure.ts";
import { withCommands } from "./runs/commands/transaction.ts";
import type { Runtime } from "./runtime.ts";

/** `timeline` is a failover or a point-in-time recovery, which look alike. */
type IdentityChange = "replaced" | "timeline" | null;

function changeBetween(recorded: DatabaseIdentity, present: DatabaseIdentity): IdentityChange {
  const differs = (part: keyof DatabaseIdentity) =>
    recorded[part] && present[part] && recorded[part] !== present[part];
  if (differs("cluster") || differs("database") || differs("table")) return "replaced";
  return differs("timeline") ? "timeline" : null;
}

/** Records the database's present identity, in one transaction with `work`, which is told what has changed. */
async function withIdentityChange<T>(
  connection: Connection,
  work: (tx: Tx, change: IdentityChange) => Promise<T>,
): Promise<T> {
  const present = await selectIdentity(connection);
  return connection.transaction(async (tx) => {
    const recorded = await lockRecordedIdentity(tx, present);
    await recordIdentity(tx, present);
    return work(tx, changeBetween(recorded, present));
  });
}

function signalIfChanged(connection: Connection, log: Logger): Promise<void> {
  return withIdentityChange(connection, async (tx, change) => {
    if (change) warnOfRestore(log, await signalRestore(tx));
  });
}

/** Checks for a restore at start-up, before any run is leased. */
export function noticeRestore(db: Database, log: Logger): Promise<void> {
  return signalIfChanged(db.acrossTenants, log);
}

/**
 * Checks for a restore while the service runs. A new timeline alone is then taken for a failover, which loses nothing
 * under synchronous replication. It is recorded, or the next start would take it for a restore.
 */
export function noticeFailover(db: Database, log: Logger): Promise<void> {
  return withIdentityChange(db.acrossTenants, async (tx, change) => {
    if (change === "replaced") {
      warnOfRestore(log, await signalRestore(tx));
    } else if (change) {
      log.warn(
        "the database has failed over; if that may have lost commits, run `countersign restored`",
      );
    }
  });
}

/** Replacing a database breaks its connections, so each new one is checked before it is used. */
export async function watchForRestore({ db, catalogs, log }: Runtime): Promise<void> {
  let known = JSON.stringify(await selectIdentity(db.acrossTenants));
  db.checkConnections(async (connection) => {
    const present = await selectIdentity(connection);
    const recorded = await selectRecordedIdentity(connection);
    if (!recorded || changeBetween(recorded, present) === "replaced") {
      await signalIfChanged(connection, log);
    }
    // Compared with this process's own memory, since another may have recorded the change already.
    if (JSON.stringify(present) !== known) catalogs.clear();
    known = JSON.stringify(present);
  });
}

/**
 * Applies a restore to the runs with an open write, without waiting for a worker. Until then a client
 * could fetch such a write again, or a new run take its key, so a start does this before it serves.
 */
export async function holdOpenWrites(runtime: Runtime): Promise<void> {
  for (const { tenantId, runId } of await selectRunsToHold(runtime.db.acrossTenants)) {
    await withCommands(runtime, tenantId, ({ load }) => load(runId)).catch((error) => {
      const fields = { tenant_id: tenantId, run_id: runId };
      logFailure(runtime.log, "could not hold a restored run's writes", error, fields);
    });
  }
}

/** Records a restore that the operator reports. Returns how many open runs now hold their writes. */
export function recordRestore(db: Database, { nothingLost }: { nothingLost: boolean }) {
  return withIdentityChange(db.acrossTenants, async (tx) => (nothingLost ? 0 : signalRestore(tx)));
}

function warnOfRestore(log: Logger, runs: number): void {
  log.warn(
    { runs },
    "the database has been restored; the writes of open runs are held until a person resolves or releases them",
  );
}
