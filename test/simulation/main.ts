/** `npm run simulate [-- --first N --count N]`, or `-- --seed N` for one schedule and its trace. */
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { runSchedule } from "./schedule.ts";
import type { Tally } from "./simulate.ts";

function whole(option: string, text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`--${option} must be a whole number, not "${text}"`);
  return Number(text);
}

function traceOne(seed: number): void {
  const { world, error } = runSchedule(seed);
  for (const { what, detail } of world.trace) console.log(`${what}  ${detail}`);
  if (error) throw new Error(`Seed ${seed}: ${error.stack}`);
  console.log(`Seed ${seed} kept every promise.`);
}

function runShard(first: number, count: number, signal: AbortSignal): Promise<Tally> {
  const shard = fork(new URL("shard.ts", import.meta.url), [`${first}`, `${count}`], { signal });
  return new Promise((resolve, reject) => {
    shard.on("message", (report: { tally: Tally } | { failure: string }) =>
      "tally" in report ? resolve(report.tally) : reject(new Error(report.failure)),
    );
    shard.on("error", reject);
    shard.on("close", () => reject(new Error(`The process for seeds from ${first} died`)));
  });
}

async function runMany(first: number, count: number): Promise<void> {
  const startedAt = performance.now();
  const share = Math.ceil(count / availableParallelism());
  const stop = new AbortController();
  const shards: Promise<Tally>[] = [];
  for (let done = 0; done < count; done += share) {
    shards.push(runShard(first + done, Math.min(share, count - done), stop.signal));
  }
  const tallies = await Promise.all(shards).finally(() => stop.abort());
  for (const what of [...new Set(tallies.flatMap(Object.keys))].sort()) {
    const times = tallies.reduce((sum, tally) => sum + (tally[what] ?? 0), 0);
    console.log(`${String(times).padStart(9)}  ${what}`);
  }
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`${count} schedules kept every promise (${seconds} s).`);
}

try {
  const { values } = parseArgs({
    options: {
      seed: { type: "string" },
      first: { type: "string", default: "1" },
      count: { type: "string", default: "10000" },
    },
  });
  if (values.seed === undefined)
    await runMany(whole("first", values.first), whole("count", values.count));
  else traceOne(whole("seed", values.seed));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
