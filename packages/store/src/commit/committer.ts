/** A worker's two ways to commit: a statement that all its runs share, or a transaction of one tenant's. */
import type { Commit, PendingCommit, SavedChange } from "@countersign/engine";
import { LRUCache } from "lru-cache";
import type { Database } from "../database.ts";
import { createBatcher } from "./batch.ts";
import { retryDeadlocks, saveInStatement } from "./save.ts";
import type { CommitDependencies } from "./shared-writes.ts";
import { ConfigurationChanged, keysOf, transact } from "./transaction.ts";

const MAX_IN_STATEMENT = 128;
/** Each commit takes locks, and PostgreSQL's lock table is sized for 64 per transaction. */
const MAX_IN_TRANSACTION = 32;
/** The contents in one batch, all of which are copied into one message. */
const MAX_BATCH_CHARS = 4_000_000;
const MAX_TENANTS = 10_000;

/** Resolves to null if the fence refused the commit. */
type Committer = (pending: PendingCommit) => Promise<SavedChange | null>;

const runOf = ({ change }: Commit) => change.state.run;

export function createCommitter(db: Database, dependencies: CommitDependencies): Committer {
  const inStatement = createBatcher({
    maxSize: MAX_IN_STATEMENT,
    // A run's old driver and its new one may both be here.
    namesOf: ({ commit }: PendingCommit) => [runOf(commit).id],
    shareOf,
    write: (batch) =>
      saveInStatement(
        db.acrossTenants,
        batch.map(({ commit }) => commit),
      ),
  });
  // Tenants are batched apart, so that a tenant whose runs wait for a lock holds up no other, and takes few connections.
  const transactions = new LRUCache<string, Committer>({
    max: MAX_TENANTS,
    memoMethod: (tenantId) =>
      createBatcher<PendingCommit, SavedChange | null>({
        maxSize: MAX_IN_TRANSACTION,
        shareOf,
        namesOf: (pending) => [runOf(pending.commit).id, ...keysOf(pending)],
        write: (batch) =>
          retryDeadlocks(() =>
            db.acrossTenants.transaction((tx) => transact(dependencies, tx, tenantId, batch)),
          ).catch((error) => {
            if (error instanceof ConfigurationChanged) return batch.map(() => null);
            throw error;
          }),
      }),
  });

  return (pending) =>
    fitsStatement(pending)
      ? inStatement(pending)
      : transactions.memo(runOf(pending.commit).tenantId)(pending);
}

function shareOf({ commit, isAlone }: PendingCommit): number {
  const { events } = commit.change.records;
  const chars = events.reduce((sum, { content }) => sum + (content?.body.length ?? 0), 0);
  return isAlone ? Infinity : chars / MAX_BATCH_CHARS;
}

function fitsStatement({ commit, appliedSignals, keyAndQuota }: PendingCommit): boolean {
  const { sharedWrites, approvals } = commit.change.records;
  return !keyAndQuota && appliedSignals.length + sharedWrites.length + approvals.length === 0;
}
