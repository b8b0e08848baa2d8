/** Loads a large part of a stream once for all the streams that are sending it at the same time. */
import { type Deferred, READ_FACTOR, RequestMemory, type Runtime } from "@countersign/runtime";

export interface PartHandle {
  bytes: Promise<Buffer>;
  /** Whether others wait for memory. If so, later streams no longer join, so that the part is soon freed. */
  closeIfContended(): boolean;
  /** The part is freed when its last handle is released. */
  release(): void;
}

interface Entry {
  bytes: Promise<Buffer>;
  memory: RequestMemory;
  handles: Set<PartHandle>;
}

export class SharedParts {
  readonly #runtime: Runtime;
  readonly #entries = new Map<string, Entry>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  acquire(tenantId: string, part: Deferred<string>): PartHandle {
    const key = `${tenantId}/${part.key}`;
    const entry = this.#entries.get(key) ?? this.#load(tenantId, part);
    this.#entries.set(key, entry);
    const { bytes, memory, handles } = entry;
    const close = () => this.#entries.get(key) === entry && this.#entries.delete(key);
    const free = () => memory.set(0);
    const handle: PartHandle = {
      bytes,
      closeIfContended() {
        if (memory.isContended) close();
        return memory.isContended;
      },
      release() {
        if (!handles.delete(handle) || handles.size > 0) return;
        close();
        memory.abort();
        bytes.then(free, free);
      },
    };
    handles.add(handle);
    return handle;
  }

  #load(tenantId: string, part: Deferred<string>): Entry {
    // Streams queue apart from their tenant's other requests, which so never wait behind hundreds of them.
    const memory = new RequestMemory(this.#runtime.memory.api, `${tenantId}/streams`);
    async function load(): Promise<Buffer> {
      await memory.reserve(part.storedBytes * READ_FACTOR);
      const bytes = Buffer.from(await part.load());
      memory.set(bytes.length);
      return bytes;
    }
    return { bytes: load(), memory, handles: new Set() };
  }
}
