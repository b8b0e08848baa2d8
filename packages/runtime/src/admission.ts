/** Admits what a request reads by its size, which is asked first. */
import { COPIES_IN_USE } from "@countersign/core";
import type { Tx } from "@countersign/store";
import type { Caller } from "./auth/caller.ts";
import type { Runtime } from "./runtime.ts";

/** Memory for each stored byte that is read, parsed and written again. Parsed values take more than their text. */
export const READ_FACTOR = 2 * COPIES_IN_USE;

/** Call it with the stored size of what is to be read next. It throws if the read has to wait. */
export type Admit = (storedBytes: number) => void;

class NoRoom {
  readonly bytes: number;
  constructor(bytes: number) {
    this.bytes = bytes;
  }
}

/** A transaction that only reads. If it is not admitted it is ended, and begun again once there is room. */
export async function readAdmitted<T>(
  { db }: Runtime,
  { tenantId, memory }: Caller,
  read: (tx: Tx, admit: Admit) => Promise<T>,
): Promise<T> {
  const admit: Admit = (storedBytes) => {
    const bytes = storedBytes * READ_FACTOR;
    if (memory && !memory.tryReserve(bytes)) throw new NoRoom(bytes);
  };
  for (;;) {
    const outcome = await db.asTenant(tenantId, (tx) =>
      read(tx, admit).catch((error) => (error instanceof NoRoom ? error : Promise.reject(error))),
    );
    if (!(outcome instanceof NoRoom)) return outcome;
    await memory?.reserve(outcome.bytes);
  }
}
