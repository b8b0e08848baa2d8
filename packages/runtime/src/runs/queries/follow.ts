/** A run's events as they happen, with the model's text in between. */
import type { EventResource } from "@countersign/core";
import { Notifier } from "@countersign/engine";
import { selectEvents } from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import type { Runtime } from "../../runtime.ts";
import { type RunProgress, subscribeProgress } from "../progress.ts";
import { presentEvent } from "./events.ts";
import { findRun } from "./runs.ts";

const POLL_MS = 1000;
const PAGE = 500;
/** A reader this far behind loses deltas, and gets the whole text with the reply's event. */
const MAX_BACKLOG = 10_000;

export type LiveEvent =
  | EventResource
  | { type: "text.delta"; data: { text: string } }
  /** The text so far came from an attempt that failed. */
  | { type: "text.reset"; data: Record<string, never> }
  | { type: "idle" };

const RESET: LiveEvent = { type: "text.reset", data: {} };

/** Ends after the run's last event, when `signal` aborts, or when the caller's key expires. */
export async function* followRun(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  { after, signal }: { after: number; signal: AbortSignal },
): AsyncGenerator<LiveEvent> {
  const notifier = new Notifier();
  const notify = () => notifier.notify();
  const backlog: RunProgress[] = [];
  const unsubscribe = subscribeProgress(runtime, runId, (progress) => {
    if (backlog.length < MAX_BACKLOG) backlog.push(progress);
    notify();
  });
  signal.addEventListener("abort", notify);
  const cursor = new Cursor(eventReader(runtime, caller, runId), after);
  try {
    yield* cursor.readTo(Infinity);
    while (!cursor.done) {
      // The notifier may still be set by progress that has been handled since, which must not cause a read.
      const pollAt = Date.now() + POLL_MS;
      while (backlog.length === 0 && !signal.aborted && Date.now() < pollAt)
        await notifier.wait(pollAt);
      if (signal.aborted || Date.now() >= (caller.expiresAt?.getTime() ?? Infinity)) return;
      const progress = backlog.shift();
      // Reading no further than the message says keeps events and deltas in the order they happened.
      yield* cursor.readTo(progress?.seq ?? Infinity);
      if (progress?.type === "delta") yield* cursor.delta(progress);
      if (!progress) yield { type: "idle" };
    }
  } finally {
    unsubscribe();
    signal.removeEventListener("abort", notify);
  }
}

/** The reader gives a page of events, and the number of the run's last event once it has ended. */
function eventReader({ db }: Runtime, caller: Caller, runId: string) {
  return (page: { after: number; limit: number }) =>
    db.asTenant(caller.tenantId, async (tx) => {
      const { seq, endedAt } = await findRun(tx, caller, runId);
      const rows = seq > page.after ? await selectEvents(tx, caller.tenantId, runId, page) : [];
      const events = rows.map((event) => presentEvent(event, caller));
      return { events, lastSeq: endedAt === null ? null : seq };
    });
}

type Reader = ReturnType<typeof eventReader>;

class Cursor {
  done = false;
  #seq: number;
  /** The attempt whose text the reader holds. */
  #stream: string | null = null;
  #lastReplySeq = 0;
  readonly #read: Reader;

  constructor(read: Reader, after: number) {
    this.#read = read;
    this.#seq = after;
  }

  async *readTo(seq: number): AsyncGenerator<LiveEvent> {
    for (let more = true; more && this.#seq < seq; ) {
      const limit = Math.min(PAGE, seq - this.#seq);
      const { events, lastSeq } = await this.#read({ after: this.#seq, limit });
      for (const event of events) yield* this.#pass(event);
      this.done = lastSeq !== null && this.#seq >= lastSeq;
      more = events.length === PAGE;
    }
  }

  *delta({ seq, stream, text }: Extract<RunProgress, { type: "delta" }>): Generator<LiveEvent> {
    if (seq < this.#lastReplySeq || this.done) return;
    if (this.#stream !== null && this.#stream !== stream) yield RESET;
    this.#stream = stream;
    yield { type: "text.delta", data: { text } };
  }

  *#pass(event: EventResource): Generator<LiveEvent> {
    this.#seq = event.seq;
    if (event.type === "model.replied" || event.type === "model.failed") {
      if (this.#stream !== null && event.data.kind !== "reply") yield RESET;
      this.#stream = null;
      this.#lastReplySeq = event.seq;
    }
    yield event;
  }
}
