import {
  type Commit,
  type Committed,
  commitRuns,
  type Database,
  isUnavailable,
} from "@countersign/store";

/**
 * While one statement is under way, commits gather into the next: few large ones cost least. Another
 * starts beside it only for a full batch, or when the first is held up, as by a row's lock.
 */
const MAX_STATEMENTS = 3;
const MAX_BATCH = 128;
const PATIENCE_MS = 50;

interface Waiting {
  commit: Commit;
  resolve(committed: Committed | null): void;
  reject(error: unknown): void;
}

/** Resolves to null if the fence refused the commit. */
export type Batcher = (commit: Commit) => Promise<Committed | null>;

/** Writes the commits of concurrent runs in one statement, and so with one flush of the log. */
export function createBatcher(db: Database): Batcher {
  const queue: Waiting[] = [];
  let underWay = 0;
  let scheduled = false;
  let patience: NodeJS.Timeout | undefined;

  async function write(batch: Waiting[]): Promise<void> {
    try {
      const committed = await commitRuns(
        db.acrossTenants,
        batch.map(({ commit }) => commit),
      );
      const byId = new Map(committed.map((row) => [row.id, row]));
      for (const { commit, resolve } of batch)
        resolve(byId.get(commit.change.state.run.id) ?? null);
    } catch (error) {
      if (batch.length === 1 || isUnavailable(error)) for (const { reject } of batch) reject(error);
      // One bad row must not fail the other runs of its batch.
      else for (const waiting of batch) await write([waiting]);
    }
  }

  /** A run's old driver and its new one may both be here, and only one may be in a statement. */
  function takeBatch(): Waiting[] {
    const ids = new Set<string>();
    const repeated = queue.findIndex(
      ({ commit }) => ids.size === ids.add(commit.change.state.run.id).size,
    );
    return queue.splice(0, Math.min(MAX_BATCH, repeated < 0 ? queue.length : repeated));
  }

  function flush(): void {
    clearTimeout(patience);
    patience = undefined;
    scheduled = false;
    if (queue.length === 0 || underWay >= MAX_STATEMENTS) return;
    underWay++;
    void write(takeBatch()).then(() => {
      underWay--;
      schedule();
    });
    schedule();
  }

  function schedule(): void {
    if (scheduled || queue.length === 0 || underWay >= MAX_STATEMENTS) return;
    scheduled = underWay === 0 || queue.length >= MAX_BATCH;
    if (scheduled) setImmediate(flush);
    else patience ??= setTimeout(flush, PATIENCE_MS);
  }

  return (commit) =>
    new Promise((resolve, reject) => {
      queue.push({ commit, resolve, reject });
      schedule();
    });
}
