import { setImmediate as nextTurn } from "node:timers/promises";
import { isUnavailable } from "../unavailable.ts";

/**
 * While one batch is under way, items are coalesced into the next, since a few large batches cost least. Another
 * starts beside it only when it is full, or when the first is held up, as by a lock.
 */
const MAX_UNDER_WAY = 3;
const MAX_WAIT_MS = 50;

/** An item that was not written. It goes first in the next batch. The first item of a batch must never get this result. */
export const LATER = "later";

export interface Batching<Item, Result> {
  maxSize: number;
  /** A batch takes no item that would bring the sum of these above 1, unless that is its first. */
  shareOf?(item: Item): number;
  /** Items that have a name in common never share a batch. */
  namesOf(item: Item): string[];
  /** Gives a result for each, in order. If it throws, none was written. */
  write(items: Item[]): Promise<(Result | typeof LATER)[]>;
}

interface Waiting<Item, Result> {
  item: Item;
  names: string[];
  share: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export type Batcher<Item, Result> = (item: Item) => Promise<Result>;

/** Writes the items of concurrent runs together, and so with one flush of the database's log. */
export function createBatcher<Item, Result>(
  batching: Batching<Item, Result>,
): Batcher<Item, Result> {
  type Batch = Waiting<Item, Result>[];
  const { maxSize } = batching;
  let queue: Batch = [];
  let underWay = 0;
  let scheduled = false;
  let maxWait: NodeJS.Timeout | undefined;

  async function write(batch: Batch): Promise<void> {
    try {
      const results = await batching.write(batch.map(({ item }) => item));
      queue.unshift(...batch.filter((_, at) => results[at] === LATER));
      // The next batch leaves first, so that the database works on it while this one's runs go on.
      if (underWay === 1 && queue.length > 0) {
        flush();
        await nextTurn();
      }
      for (const [at, result] of results.entries()) {
        if (result !== LATER) batch[at]?.resolve(result);
      }
    } catch (error) {
      if (batch.length === 1 || isUnavailable(error)) for (const { reject } of batch) reject(error);
      // One bad row must not fail the other runs of its batch.
      else for (const waiting of batch) await write([waiting]);
    }
  }

  function takeBatch(): Batch {
    const taken = new Set<string>();
    const batch: Batch = [];
    const rest: Batch = [];
    let share = 0;
    for (const waiting of queue) {
      const hasRoom = batch.length < maxSize && (batch.length === 0 || share + waiting.share <= 1);
      const fits = hasRoom && !waiting.names.some((name) => taken.has(name));
      if (fits) for (const name of waiting.names) taken.add(name);
      if (fits) share += waiting.share;
      (fits ? batch : rest).push(waiting);
    }
    queue = rest;
    return batch;
  }

  function flush(): void {
    clearTimeout(maxWait);
    maxWait = undefined;
    scheduled = false;
    if (queue.length === 0 || underWay >= MAX_UNDER_WAY) return;
    underWay++;
    void write(takeBatch()).then(() => {
      underWay--;
      schedule();
    });
    schedule();
  }

  function schedule(): void {
    if (scheduled || queue.length === 0 || underWay >= MAX_UNDER_WAY) return;
    scheduled = underWay === 0 || queue.length >= maxSize;
    if (scheduled) setImmediate(flush);
    else maxWait ??= setTimeout(flush, MAX_WAIT_MS);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      const share = batching.shareOf?.(item) ?? 0;
      queue.push({ item, names: batching.namesOf(item), share, resolve, reject });
      schedule();
    });
}
