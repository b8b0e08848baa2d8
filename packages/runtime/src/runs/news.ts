/** Word of a run's progress, for whoever is watching. It may be lost, so watchers also poll. */
import type { Runtime } from "../runtime.ts";

export type News =
  /** Events up to `seq` are committed. `settled`: the run now waits, or has ended. */
  | { type: "commit"; seq: number; settled: boolean }
  /** Text of the model's reply that follows event `seq`. `stream` differs from attempt to attempt. */
  | { type: "delta"; seq: number; stream: string; text: string };

const POKES = "pokes";

export function publishNews({ bus }: Runtime, runId: string, news: News): void {
  bus.publish(runId, JSON.stringify(news));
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
