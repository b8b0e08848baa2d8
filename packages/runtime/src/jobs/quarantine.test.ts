import { setImmediate as nextTick } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { Quarantine } from "./quarantine.ts";

/** A worker with a write in flight, and the job of a run that has been taken over once. */
function setUp() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const writer = { takeovers: 0, isWriting: true, lease: {} };
  const job = { takeovers: 1 };
  const slots = new Map([
    [{ takeovers: 0 }, writer],
    [job, undefined],
  ]);
  const quarantine = new Quarantine(slots);
  const worker = { stopping: false };
  const enter = () => quarantine.enter(job, () => worker.stopping);
  return { writer, job, slots, quarantine, worker, enter };
}

const hasEnded = (wait) => Promise.race([wait.then(() => true), nextTick(false)]);

it.each([
  ["the write is answered", ({ writer }) => Object.assign(writer, { isWriting: false })],
  ["two seconds have passed", () => vi.advanceTimersByTime(2000)],
  ["the worker stops", ({ worker }) => Object.assign(worker, { stopping: true })],
])("waits for a write in flight until %s", async (_, end) => {
  const world = setUp();
  const wait = world.enter();
  expect(await hasEnded(wait)).toBe(false);
  end(world);
  await wait;
});

it("does not wait again once the run has its lease, and holds other runs' writes from then", async () => {
  const { writer, job, slots, quarantine, enter } = setUp();
  const first = enter();
  vi.advanceTimersByTime(2000);
  await first;
  vi.advanceTimersByTime(1500);
  const driver = { takeovers: 1, lease: {} };
  slots.set(job, driver);
  expect(await hasEnded(enter())).toBe(true);

  vi.advanceTimersByTime(1500);
  expect(quarantine.holdsWrites(writer.lease)).toBe(true);
  expect(quarantine.holdsWrites(driver.lease)).toBe(false);
  vi.advanceTimersByTime(501);
  expect(quarantine.holdsWrites(writer.lease)).toBe(false);
});

it("holds no write once the run has made progress", async () => {
  const { writer, job, slots, quarantine, enter } = setUp();
  writer.isWriting = false;
  await enter();
  expect(quarantine.holdsWrites(writer.lease)).toBe(true);
  slots.set(job, { takeovers: 0, lease: {} });
  expect(quarantine.holdsWrites(writer.lease)).toBe(false);
});
