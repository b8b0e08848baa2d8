import type { Message, Run } from "@countersign/agent";
import type { Reading } from "@countersign/engine";
import type { Call } from "@countersign/gate";
import { LRUCache } from "lru-cache";
import { decodeCall, parseCall } from "../codec/call.ts";
import { contentReader } from "../codec/content.ts";
import { decodeMessage, type MessageRow } from "../codec/message.ts";
import type { Tx } from "../database.ts";
import { contentsOfCall, selectContentsWithin, type WantedContent } from "../runs/contents.ts";

/** The values of one call are often found in the same few items. */
const CACHED_CHARS = 12_000_000;

// Raw SQL, so that they can be prepared.
const CALL = "select state from tool_calls where tenant_id = $1 and id = $2";
const MESSAGE = "select * from messages where tenant_id = $1 and thread_id = $2 and position = $3";

/** Reads a thread's archived calls and messages whole, one at a time. `chars` is an item's length. Null once it has been erased. */
export class ItemReader {
  readonly #tx: Tx;
  readonly #run: Run;
  readonly #reading: Reading;
  readonly #cache = new LRUCache<string | number, Call | Message>({ maxSize: CACHED_CHARS });

  constructor(tx: Tx, run: Run, reading: Reading) {
    this.#tx = tx;
    this.#run = run;
    this.#reading = reading;
  }

  call(id: string, chars: number): Promise<Call | null> {
    return this.#cached(id, chars, async () => {
      const [row] = await this.#tx.prepared<{ state: string }>("archived_call", CALL, [
        this.#run.tenantId,
        id,
      ]);
      const stored = row && parseCall(row.state);
      return stored ? decodeCall(stored, await this.#contents(contentsOfCall(stored))) : null;
    });
  }

  message(position: number, chars: number): Promise<Message | null> {
    const { tenantId, threadId } = this.#run;
    return this.#cached(position, chars, async () => {
      const [row] = await this.#tx.prepared<MessageRow>("archived_message", MESSAGE, [
        tenantId,
        threadId,
        position,
      ]);
      return row
        ? decodeMessage(row, await this.#contents([{ runId: row.run_id, seq: row.seq }]))
        : null;
    });
  }

  /** Whether the call with this id, or the message at this position, has been read and kept. */
  has(key: string | number): boolean {
    return this.#cache.has(key);
  }

  async #cached<Item extends Call | Message>(
    key: string | number,
    chars: number,
    read: () => Promise<Item | null>,
  ) {
    const known = this.#cache.get(key) as Item | undefined;
    if (known) return known;
    await this.#reading.admit(chars);
    const item = await read();
    if (item) this.#cache.set(key, item, { size: chars + 1000 });
    return item;
  }

  async #contents(wanted: WantedContent[]) {
    const { tenantId, threadId } = this.#run;
    return contentReader(
      (await selectContentsWithin(this.#tx, tenantId, threadId, wanted)).rows ?? [],
    );
  }
}
