/** A worker's two ways to commit: a statement that all its runs share, or a transaction of one tenant's. */
import type { Commit } from "@countersign/store";
import { LRUCache } from "lru-cache";
import type { Runtime } from "../runtime.ts";
import { createBatcher } from "./batch.ts";
import { retryDeadlocks, type Saved, saveRuns } from "./save.ts";
import { ConfigurationChanged, keysOf, type Pending, transact } from "./transaction.ts";

const MAX_IN_STATEMENT = 128;
/** Each commit takes locks, and PostgreSQL sizes its table of those for 64 a transaction. */
const MAX_IN_TRANSACTION = 32;
const MAX_TENANTS = 10_000;

/** Resolves to null if the fence refused the commit. */
export type Committer = (pending: Pending) => Promise<Saved | null>;

const runOf = ({ change }: Commit) => change.state.run;

export function createCommitter(runtime: Runtime): Committer {
  const { db } = runtime;
  const inStatement = createBatcher({
    maxSize: MAX_IN_STATEMENT,
    // A run's old driver and its new one may both be here.
    namesOf: (commit: Commit) => [runOf(commit).id],
    write: (commits) => saveRuns(db.acrossTenants, commits),
  });
  // Apart, so that a tenant whose runs wait for a lock holds up no other, and takes few connections.
  const transactions = new LRUCache<string, Committer>({
    max: MAX_TENANTS,
    memoMethod: (tenantId) =>
      createBatcher<Pending, Saved | null>({
        maxSize: MAX_IN_TRANSACTION,
        namesOf: (pending) => [runOf(pending.commit).id, ...keysOf(pending)],
        write: (batch) =>
          retryDeadlocks(() =>
            db.acrossTenants.transaction((tx) => transact(runtime, tx, tenantId, batch)),
          ).catch((error) => {
            if (error instanceof ConfigurationChanged) return batch.map(() => null);
            throw error;
          }),
      }),
  });

  return (pending) =>
    fitsStatement(pending)
      ? inStatement(pending.commit)
      : transactions.memo(runOf(pending.commit).tenantId)(pending);
}

function fitsStatement({ commit, appliedSignals, admitting }: Pending): boolean {
  const { shared, approvals } = commit.change.records;
  return !admitting && appliedSignals.length + shared.length + approvals.length === 0;
}
