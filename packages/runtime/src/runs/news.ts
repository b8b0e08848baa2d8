/** Word of a run's progress, for whoever is watching. It may be lost, so watchers also poll. */
import type { Bus } from "@countersign/queue";
import type { Runtime } from "../runtime.ts";

export type News =
  /** Events up to `seq` are committed. `settled`: the run now waits, or has ended. */
  | { type: "commit"; seq: number; settled: boolean }
  /** Text of the model's reply that follows event `seq`. `stream` differs from attempt to attempt. */
  | { type: "delta"; seq: number; stream: string; text: string };

const POKES = "pokes";

/** How long word of a commit may wait, so that a fast run costs one message for many. */
const GATHER_MS = 100;

/** By bus, the latest commit of each run that has yet to be published. */
const gathered = new WeakMap<Bus, Map<string, News>>();

export function publishNews({ bus }: Runtime, runId: string, news: News): void {
  if (news.type === "commit" && !news.settled) {
    (gathered.get(bus) ?? startGathering(bus)).set(runId, news);
    return;
  }
  // This news names a later event, so it stands for the gathered one too.
  gathered.get(bus)?.delete(runId);
  bus.publish(runId, JSON.stringify(news));
}

function startGathering(bus: Bus): Map<string, News> {
  const latest = new Map<string, News>();
  gathered.set(bus, latest);
  setTimeout(() => {
    gathered.delete(bus);
    for (const [runId, news] of latest) bus.publish(runId, JSON.stringify(news));
  }, GATHER_MS).unref();
  return latest;
}

export function subscribeNews(
  { bus }: Runtime,
  runId: string,
  listener: (news: News) => void,
): () => void {
  return bus.subscribe(runId, (message) => listener(JSON.parse(message)));
}

/** Tells whichever worker holds the run that it has changed, or has a signal. */
export function poke({ bus }: Runtime, runId: string): void {
  bus.publish(POKES, runId);
}

export function subscribePokes({ bus }: Runtime, listener: (runId: string) => void): () => void {
  return bus.subscribe(POKES, listener);
}
