import { expect, it } from "vitest";
import { MemoryPool, SMALL_BYTES } from "./memory-pool.ts";

const MB = 1024 * 1024;

function poolOf(limitMb) {
  const pool = new MemoryPool(limitMb * MB);
  const ask = (tenant, mb, signal) => {
    const reservation = pool.reservation(tenant);
    return Object.assign(reservation, { admitted: reservation.wait(mb * MB, signal) });
  };
  return { pool, ask };
}

it("gives a tenant half of the pool, or one piece of any size, in the order asked", () => {
  const { ask } = poolOf(100);
  const all = [ask("a", 30), ask("a", 20), ask("a", 500), ask("a", 1)];
  const held = () => all.map(({ bytes }) => bytes / MB);
  expect(held()).toEqual([30, 20, 0, 0]);
  all[0].set(0);
  expect(held()).toEqual([0, 20, 0, 0]);
  all[1].set(0);
  expect(held()).toEqual([0, 0, 500, 0]);
});

it("lets the tenant that has least go first, and small work at any time", () => {
  const { pool, ask } = poolOf(100);
  const [, full] = [ask("a", 10), ask("b", 200)];
  const waiters = [ask("a", 30), ask("c", 95)];
  expect(ask("a", SMALL_BYTES / MB).bytes).toBe(SMALL_BYTES);
  full.set(0);
  expect(waiters.map(({ bytes }) => bytes / MB)).toEqual([0, 95]);
  expect(pool.waiting).toBe(1);
});

it("forgets a waiter that gives up, and admits the next", async () => {
  const { pool, ask } = poolOf(100);
  const giveUp = new AbortController();
  const all = [ask("a", 30), ask("a", 40, giveUp.signal), ask("a", 10)];
  giveUp.abort();
  expect(await Promise.all(all.map(({ admitted }) => admitted))).toEqual([true, false, true]);
  expect(pool.used).toBe(40 * MB);
});
