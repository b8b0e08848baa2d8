export { Driver, MAX_TAKEOVERS, type WorkerContext } from "./driver.ts";
export { createLateReplies } from "./late-replies.ts";
export { MemoryPool, type Reservation, SMALL_BYTES } from "./memory-pool.ts";
export { Notifier } from "./notifier.ts";
export { retryDuringOutage } from "./outage.ts";
export type * from "./ports.ts";
