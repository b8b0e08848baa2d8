/** One schedule: a storm of faults, a calm in which the service must come to rest, then answers. */
import { isInFlight } from "@countersign/gate";
import { meddle, openQuestions, startRun } from "./people.ts";
import { checkAtEnd, checkAtRest } from "./promises.ts";
import type { Row } from "./store.ts";
import { Worker } from "./worker.ts";
import { type Pending, World } from "./world.ts";

const MAX_MOVES = 5000;

export interface Outcome {
  world: World;
  /** The promise that was broken, or what the rules threw. */
  error: Error | null;
}

export function runSchedule(seed: number): Outcome {
  const world = new World(seed);
  try {
    storm(world);
    world.faults = 0;
    world.note("faults stop");
    answerEverything(world);
    checkAtEnd(world);
    return { world, error: null };
  } catch (error) {
    return { world, error: error as Error };
  }
}

function storm(world: World): void {
  const { random } = world;
  let runsLeft = random.between(1, 3);
  startRun(world);
  for (let moves = random.between(30, 110); moves > 0; moves--) {
    const roll = random.fraction();
    const isWriting = world.store
      .calls()
      .some((call) => call.request.effect === "write" && isInFlight(call));
    // New runs do most harm while a write is under way.
    if (roll < (isWriting ? 0.2 : 0.04) && runsLeft-- > 0) startRun(world);
    else if (roll > 0.96) meddle(world);
    else if (roll > 0.92) random.pick(openQuestions(world))?.answer();
    else if (roll > 0.9) passTime(world, () => true);
    else if (roll > 0.88) wakeNeedlessly(world);
    else if (!move(world) && !passTime(world, isRecovering))
      random.pick(openQuestions(world))?.answer();
  }
}

function answerEverything(world: World): void {
  for (let round = 0; round < 200; round++) {
    for (let moves = 0; move(world) || passTime(world, isRecovering); moves++) {
      if (moves > MAX_MOVES) throw new Error("The service never comes to rest");
    }
    checkAtRest(world);
    const question = world.random.pick(openQuestions(world));
    if (!question) return;
    question.answer();
    // A client that died after acting leaves only the timeout.
    if (question.type === "client_tool" && world.pending.size === 0) passTime(world, () => true);
  }
}

/** Lets one thing happen that can. Returns false if nothing can. */
function move(world: World): boolean {
  const { store } = world;
  const moves: (() => unknown)[] = [];
  for (const pending of world.pending) {
    moves.push(() => (pending.isSlow && world.random.chance(0.8)) || complete(world, pending));
  }
  for (const worker of world.workers) if (worker.canStep) moves.push(() => worker.step());
  for (const row of store.rows) {
    const isDue = row.signals.length > 0 || (row.dueAt ?? Infinity) <= store.now;
    const isFree = row.lease === "lapsed" || (row.lease === "none" && isDue);
    if (isFree && store.hasTurn(row)) moves.push(() => new Worker(world, row));
  }
  store.now++;
  world.random.pick(moves)?.();
  return moves.length > 0;
}

function complete(world: World, pending: Pending): void {
  world.pending.delete(pending);
  pending.happen();
}

function wakeNeedlessly(world: World): void {
  const row = world.random.pick(world.store.rows);
  if (row.lease !== "none" || !world.store.hasTurn(row)) return;
  world.note("duplicate wake-up", row.run.id);
  new Worker(world, row);
}

/** Only these timers run in the calm, so that no other can cover for a lost signal. */
function isRecovering({ run, calls }: Row): boolean {
  return (
    Boolean(run.progress.retry) ||
    [...calls.values()].some(({ state }) => state.tag === "unknown" && state.step === "backoff")
  );
}

/** Moves the clock to the earliest timer of the chosen runs. Returns false if they have none. */
function passTime(world: World, chosen: (row: Row) => boolean): boolean {
  const { store } = world;
  const times = store.rows.flatMap((row) => (chosen(row) && row.run.dueAt) || []);
  const time = Math.min(...times.filter((time) => time >= store.now));
  if (time === Infinity) return false;
  for (const pending of [...world.pending]) {
    if (pending.request && pending.request.deadline <= time && world.pending.has(pending))
      complete(world, pending);
  }
  world.note("time passes", `${time - store.now} ms`);
  store.now = time;
  return true;
}
