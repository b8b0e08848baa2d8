import {
  deleteExpiredKeys,
  deleteExpiredOperations,
  deleteExpiredRequestKeys,
  deleteExpiredReservations,
  deleteExpiredSecrets,
  deleteOldDeliveries,
} from "@countersign/store";
import { logFailure } from "../failure.ts";
import { noticeFailover } from "../restore.ts";
import type { Runtime } from "../runtime.ts";

const EVERY_MS = 300_000;
const BATCH = 2000;
const KEEP_DELIVERIES_DAYS = 30;
const KEEP_EXPIRED_KEYS_DAYS = 7;

/** Deleting only frees space: every reader checks expiry for itself. Several workers may run it at once. */
export async function cleanUp({ db, log }: Runtime, signal?: AbortSignal): Promise<void> {
  await noticeFailover(db, log);
  const tx = db.acrossTenants;
  const drain = async (batch: () => Promise<number>) => {
    while (!signal?.aborted && (await batch()) === BATCH);
  };
  await drain(() => deleteExpiredRequestKeys(tx, BATCH));
  await drain(() => deleteOldDeliveries(tx, KEEP_DELIVERIES_DAYS, BATCH));
  await drain(() => deleteExpiredReservations(tx, BATCH));
  await drain(() => deleteExpiredOperations(tx, BATCH));
  await deleteExpiredSecrets(tx);
  await deleteExpiredKeys(tx, KEEP_EXPIRED_KEYS_DAYS);
}

export function startCleanup(runtime: Runtime): { close(): Promise<void> } {
  const closing = new AbortController();
  let round = Promise.resolve();
  const timer = setInterval(() => {
    round = round
      .then(() => cleanUp(runtime, closing.signal))
      .catch((err) => logFailure(runtime.log, "cleanup failed", err));
  }, EVERY_MS).unref();
  return {
    async close() {
      clearInterval(timer);
      closing.abort();
      await round;
    },
  };
}
