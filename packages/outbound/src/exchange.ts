import type { IncomingHttpHeaders } from "node:http";
import type { Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { Dispatcher } from "undici";
import { type FailureKind, OutboundError } from "./error.ts";

export interface OutboundRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string | undefined;
  signal?: AbortSignal | undefined;
  timeoutMs: number;
  /** Counted after decompression. */
  maxBytes?: number | undefined;
  /** The request has an effect, so it must not be risked on a socket that has long been idle. */
  write?: boolean | undefined;
  /** Called just before the first byte leaves. Until then, an abort is sure to stop the request. */
  onSend?: (() => void) | undefined;
}

export interface Head {
  status: number;
  /** Lower-case names. */
  headers: Record<string, string>;
}

const DEFAULT_MAX_BYTES = 32 * 1024 * 1024;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A reader that stops at its last frame leaves the socket reusable if the end follows this soon. */
export const LINGER_MS = 100;

/** The dispatcher frames the message and names the host itself. */
const TRANSPORT_HEADER =
  /^(host|content-length|transfer-encoding|connection|keep-alive|upgrade|expect)$/i;

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** One request and its reply. It has a single reader, which calls `head` and then `body`, or `whole`. */
export class Exchange implements Dispatcher.DispatchHandler {
  readonly #request: OutboundRequest;
  readonly #timer: NodeJS.Timeout;
  readonly #timeout: "whole" | "idle";
  /** Set just before the first byte is written, so its absence proves that nothing was sent. */
  #controller: Dispatcher.DispatchController | undefined;
  #head: Head | undefined;
  #decompressor: Transform | undefined;
  #chunks: Buffer[] = [];
  #wireBytes = 0;
  #bodyBytes = 0;
  #ended = false;
  #error: OutboundError | undefined;
  #wake: (() => void) | undefined;

  constructor(dispatcher: Dispatcher, request: OutboundRequest, timeout: "whole" | "idle") {
    this.#request = request;
    this.#timeout = timeout;
    this.#timer = setTimeout(
      () => this.#fail("timeout", `no reply within ${request.timeoutMs} ms`),
      Math.min(request.timeoutMs, LONGEST_TIMER_MS),
    );
    request.signal?.addEventListener("abort", this.#abort);
    if (request.signal?.aborted) this.#abort();
    else this.#dispatch(dispatcher);
  }

  async head(): Promise<Head> {
    while (!this.#head) await this.#progress();
    return this.#head;
  }

  async whole(): Promise<Head & { bytes: Buffer }> {
    while (!this.#ended || !this.#head) await this.#progress();
    const only = this.#chunks.length === 1 ? this.#chunks[0] : undefined;
    const { status, headers } = this.#head;
    return { status, headers, bytes: only ?? Buffer.concat(this.#chunks) };
  }

  /** Returns the next bytes, or nothing at the end. Throws a failure only after all that preceded it. */
  async read(): Promise<Buffer | undefined> {
    while (this.#chunks.length === 0 && !this.#ended) await this.#progress();
    return this.#chunks.length > 1 ? Buffer.concat(this.#chunks.splice(0)) : this.#chunks.pop();
  }

  async *body(): AsyncGenerator<Uint8Array, void> {
    try {
      for (let chunk = await this.read(); chunk; chunk = await this.read()) yield chunk;
    } finally {
      this.stopReading();
    }
  }

  stopReading(): void {
    if (!this.#settled) setTimeout(this.#abort, LINGER_MS).unref();
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    // undici starts a request again after some kinds of disconnection. Only a caller may decide that.
    if (this.#controller) this.#fail("broken", "the connection closed before the reply");
    if (this.#error) {
      controller.abort(this.#error);
      return;
    }
    this.#controller = controller;
    this.#request.onSend?.();
  }

  onResponseStart(_: unknown, status: number, received: IncomingHttpHeaders): void {
    if (status < 200) return;
    const headers: Record<string, string> = {};
    for (const name in received) headers[name] = String(received[name]);
    this.#head = { status, headers };
    const encoding = headers["content-encoding"];
    if (encoding) this.#decompressor = this.#decompress(encoding.trim().toLowerCase());
    this.#heard();
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#wireBytes += chunk.length;
    if (this.#exceedsLimit(this.#wireBytes)) return;
    if (this.#decompressor) this.#decompressor.write(chunk);
    else this.#accept(chunk);
  }

  onResponseEnd(): void {
    if (this.#decompressor && this.#wireBytes > 0) this.#decompressor.end();
    else this.#end();
  }

  onResponseError(_: unknown, error: Error): void {
    if (error instanceof OutboundError) this.#fail(error.kind, error.message);
    else if (this.#controller) this.#fail("broken", `the connection broke (${reasonOf(error)})`);
    else this.#fail("unreachable", `the request could not be sent (${reasonOf(error)})`);
  }

  get #settled(): boolean {
    return this.#ended || this.#error !== undefined;
  }

  #dispatch(dispatcher: Dispatcher): void {
    const { url, method, headers, body = null } = this.#request;
    const target = URL.parse(url);
    if (target?.protocol !== "http:" && target?.protocol !== "https:") {
      this.#fail("blocked", "only http and https URLs are supported");
      return;
    }
    const fields: string[] = [];
    for (const [name, value] of Object.entries(headers)) {
      if (!TRANSPORT_HEADER.test(name)) fields.push(name, value);
    }
    const path = target.pathname + target.search;
    dispatcher.dispatch(
      { origin: target.origin, path, method, headers: fields, body, idempotent: false },
      this,
    );
  }

  #decompress(encoding: string): Transform | undefined {
    return DECOMPRESSORS.get(encoding)?.()
      .on("data", (chunk: Buffer) => this.#accept(chunk))
      .on("end", () => this.#end())
      .on("error", () => this.#fail("broken", `the reply is not valid ${encoding}`));
  }

  #accept(chunk: Buffer): void {
    this.#bodyBytes += chunk.length;
    if (this.#settled || this.#exceedsLimit(this.#bodyBytes)) return;
    this.#chunks.push(chunk);
    this.#heard();
  }

  #exceedsLimit(bytes: number): boolean {
    const limit = this.#request.maxBytes ?? DEFAULT_MAX_BYTES;
    if (bytes > limit) this.#fail("too_large", `the reply is larger than ${limit} bytes`);
    return bytes > limit;
  }

  #heard(): void {
    if (this.#timeout === "whole" || this.#settled) return;
    this.#timer.refresh();
    this.#wake?.();
  }

  #progress(): Promise<void> {
    if (this.#error) throw this.#error;
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  readonly #abort = () => this.#fail("aborted", "the request was cancelled");

  #fail(kind: FailureKind, message: string): void {
    if (this.#settled) return;
    const sent = this.#controller !== undefined;
    this.#error = new OutboundError(kind, message, sent, this.#head?.status);
    this.#release();
    this.#controller?.abort(this.#error);
  }

  #end(): void {
    if (this.#settled) return;
    this.#ended = true;
    this.#release();
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#request.signal?.removeEventListener("abort", this.#abort);
    this.#decompressor?.destroy();
    this.#wake?.();
  }
}

/** A system error's message names the address dialled, which is not the tenant's to learn. */
function reasonOf(error: NodeJS.ErrnoException): string {
  return error.code && !error.code.startsWith("UND_") ? error.code : error.message;
}
