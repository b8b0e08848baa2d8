import type { RunProgress } from "../progress.ts";

/** A reader this far behind loses the rest of that reply's deltas, and gets the whole text with its event. */
const MAX_DELTAS = 10_000;
const MAX_DELTA_CHARS = 262_144;

/** The progress of a run that a stream has yet to send. It is bounded, since the reader may never read. */
export class ProgressBacklog {
  readonly #waiting: RunProgress[] = [];
  #chars = 0;
  /** The attempt that has lost a delta. Its later ones would read as if they followed on. */
  #brokenStream: string | undefined;

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  push(progress: RunProgress): void {
    if (progress.type === "commit") {
      const last = this.#waiting.at(-1);
      if (last?.type === "commit") last.seq = Math.max(last.seq, progress.seq);
      else this.#waiting.push({ ...progress });
      return;
    }
    const chars = this.#chars + progress.text.length;
    const isFull = this.#waiting.length >= MAX_DELTAS || chars > MAX_DELTA_CHARS;
    if (isFull) this.#brokenStream = progress.stream;
    if (progress.stream === this.#brokenStream) return;
    this.#chars = chars;
    this.#waiting.push(progress);
  }

  shift(): RunProgress | undefined {
    const progress = this.#waiting.shift();
    if (progress?.type === "delta") this.#chars -= progress.text.length;
    return progress;
  }
}
