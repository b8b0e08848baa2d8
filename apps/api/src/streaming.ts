/** Sends a reply of any size at its reader's pace. A reader that stops holds one chunk, and no share of the pool. */
import { Readable } from "node:stream";
import { type Deferred, whenIdle } from "@countersign/runtime";
import type { FastifyReply } from "fastify";
import type { PartHandle, SharedParts } from "./shared-parts.ts";

export const CHUNK_BYTES = 64 * 1024;
const TICK_MS = 100;
/** However steadily it reads, a reader keeps a part no longer than this while others wait for memory. */
const MAX_TICKS = 32;

export type Part = string | Deferred<string>;

export function streamOf(shared: SharedParts, reply: FastifyReply, parts: AsyncIterable<Part>) {
  const { tenantId } = reply.request.caller;
  let sender: PartSender | undefined;
  reply.raw.once("close", () => sender?.drop());
  async function* chunks() {
    for await (const part of parts) {
      if (reply.raw.destroyed) return;
      if (typeof part === "string") yield part;
      else {
        sender = new PartSender(() => shared.acquire(tenantId, part));
        yield* sender.chunks();
      }
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}

/** Drops its part when the reader pauses, and loads it again when the reader goes on. */
class PartSender {
  readonly #acquire: () => PartHandle;
  #handle: PartHandle | undefined;
  #timer: NodeJS.Timeout | undefined;
  #length: number | undefined;
  #sent = 0;
  #awaitsReader = false;
  /** The ticks that the reader may pause for. It doubles with each drop, so that a slow reader costs few loads. */
  #patience = 1;

  constructor(acquire: () => PartHandle) {
    this.#acquire = acquire;
  }

  async *chunks(): AsyncGenerator<Buffer> {
    try {
      while (this.#sent < (this.#length ?? Infinity)) {
        // A socket takes megabytes without a pause, and hundreds of streams may get one part at once.
        const chunk = await whenIdle(() => this.#nextChunk());
        this.#awaitsReader = true;
        yield chunk;
        this.#awaitsReader = false;
      }
    } finally {
      this.drop();
    }
  }

  drop(): void {
    clearInterval(this.#timer);
    this.#handle?.release();
    this.#timer = this.#handle = undefined;
    this.#patience = Math.min(this.#patience * 2, MAX_TICKS);
  }

  async #nextChunk(): Promise<Buffer> {
    this.#handle ??= this.#acquire();
    const bytes = await this.#handle.bytes;
    this.#length ??= bytes.length;
    if (bytes.length !== this.#length)
      throw new Error("A content was erased while it was being sent");
    this.#timer ??= this.#watchReader();
    // A copy, since a view would keep the whole part alive in the socket's queue.
    const chunk = Buffer.from(bytes.subarray(this.#sent, this.#sent + CHUNK_BYTES));
    this.#sent += chunk.length;
    return chunk;
  }

  #watchReader(): NodeJS.Timeout {
    let [ticks, idleTicks, sentBefore] = [0, 0, this.#sent];
    return setInterval(() => {
      idleTicks = this.#awaitsReader && this.#sent === sentBefore ? idleTicks + 1 : 0;
      sentBefore = this.#sent;
      const isOverdue = ++ticks >= MAX_TICKS && this.#handle?.closeIfContended();
      if (isOverdue || idleTicks >= this.#patience) this.drop();
    }, TICK_MS).unref();
  }
}
