/** A restore forgets writes that were sent after its backup, so the runs that were open in it hold theirs. */
import {
  type Database,
  type DatabaseIdentity,
  lockRecordedIdentity,
  recordIdentity,
  selectIdentity,
  signalRestore,
  type Tx,
} from "@countersign/store";
import type { Logger } from "pino";

const PARTS = ["cluster", "table", "timeline"] as const;

/** Records the database's present identity, in one transaction with `work`, which is told what has changed. */
async function withIdentityChanges<T>(
  { acrossTenants }: Database,
  work: (tx: Tx, changed: (keyof DatabaseIdentity)[]) => Promise<T>,
): Promise<T> {
  const present = await selectIdentity(acrossTenants);
  return acrossTenants.transaction(async (tx) => {
    const recorded = await lockRecordedIdentity(tx, present);
    await recordIdentity(tx, present);
    const differs = (part: keyof DatabaseIdentity) =>
      recorded[part] !== "" && present[part] !== "" && recorded[part] !== present[part];
    return work(tx, PARTS.filter(differs));
  });
}

/** At a start, before any run is leased. */
export function noticeRestore(db: Database, log: Logger): Promise<void> {
  return withIdentityChanges(db, async (tx, changed) => {
    if (changed.length > 0) warnOfRestore(log, await signalRestore(tx));
  });
}

/**
 * While the service runs. A new timeline alone is then taken for a failover, which loses nothing
 * under synchronous replication. It is recorded, or the next start would take it for a restore.
 */
export function noticeFailover(db: Database, log: Logger): Promise<void> {
  return withIdentityChanges(db, async (tx, changed) => {
    if (changed.some((part) => part !== "timeline")) {
      warnOfRestore(log, await signalRestore(tx));
    } else if (changed.length > 0) {
      log.warn(
        "the database has failed over; if that may have lost commits, run `countersign restored`",
      );
    }
  });
}

/** On the operator's word. Returns how many open runs now hold their writes. */
export function recordRestore(db: Database, { nothingLost }: { nothingLost: boolean }) {
  return withIdentityChanges(db, async (tx) => (nothingLost ? 0 : signalRestore(tx)));
}

function warnOfRestore(log: Logger, runs: number): void {
  log.warn(
    { runs },
    "the database has been restored; the writes of open runs are held until a person resolves or releases them",
  );
}
