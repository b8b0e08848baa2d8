/** Reads a response as what it is, JSON or server-sent events, whatever its headers say. */
import { StringDecoder } from "node:string_decoder";
import { isJsonObject, type JsonObject, jsonOrText } from "@countersign/core";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Draft, Reader } from "../adapters/adapter.ts";
import { MAX_REPLY_CHARS, notAReply, tooLarge } from "../adapters/limits.ts";
import { AttemptFailed, httpFailure, reportedFailure } from "../failure.ts";
import { asObject } from "../fields.ts";

export interface ProviderResponse {
  status: number;
  headers: Record<string, string>;
  body: AsyncIterable<Uint8Array>;
}

type Chunks = AsyncIterator<Uint8Array>;

/** How long to wait for the usage that may follow a finish reason. */
const TRAILER_WAIT_MS = 2000;
const MAX_ERROR_BYTES = 256 * 1024;
const ENDED = { done: true, value: undefined } as const;

export async function readResponse(response: ProviderResponse, reader: Reader): Promise<Draft> {
  if (response.status < 200 || response.status > 299) {
    throw httpFailure(response.status, response.headers, await errorText(response.body));
  }
  const chunks = response.body[Symbol.asyncIterator]();
  const decoder = new StringDecoder("utf8");
  const body = new BodyParser(reader);
  let finishedAt: number | undefined;
  try {
    while (reader.state !== "closed") {
      if (reader.state === "finished") finishedAt ??= performance.now();
      const next = await (finishedAt ? trailer(chunks, finishedAt) : chunks.next());
      if (next.done) break;
      body.feed(decoder.write(next.value));
    }
  } finally {
    // Not awaited: it queues behind a read that `trailer` may have given up on.
    chunks.return?.().catch(() => undefined);
  }
  body.end();
  return reader.draft();
}

/** The reply is complete by now, so a connection that stalls or breaks only ends it. */
function trailer(chunks: Chunks, finishedAt: number): Promise<IteratorResult<Uint8Array>> {
  return new Promise((resolve) => {
    const left = finishedAt + TRAILER_WAIT_MS - performance.now();
    if (left <= 0) return resolve(ENDED);
    const timer = setTimeout(resolve, left, ENDED);
    const settle = (next: IteratorResult<Uint8Array>) => {
      clearTimeout(timer);
      resolve(next);
    };
    chunks.next().then(settle, () => settle(ENDED));
  });
}

async function errorText(body: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  try {
    for await (const chunk of body) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_ERROR_BYTES) break;
    }
  } catch {
    // The status alone still tells the cause.
  }
  return Buffer.concat(chunks).toString();
}

class BodyParser {
  private json = "";
  private events: ReturnType<typeof createParser> | undefined;
  private readonly reader: Reader;

  constructor(reader: Reader) {
    this.reader = reader;
  }

  feed(piece: string): void {
    // Gateways send white space to keep a slow request alive.
    const text = this.json || this.events ? piece : piece.trimStart();
    if (!text) return;
    if (this.json || (!this.events && /^[{[]/.test(text))) {
      this.json += text;
      if (this.json.length > MAX_REPLY_CHARS) throw tooLarge();
      return;
    }
    this.events ??= createParser({
      maxBufferSize: MAX_REPLY_CHARS,
      onEvent: (event) => this.readEvent(event),
      onError: (error) => {
        if (error.type === "max-buffer-size-exceeded") throw tooLarge();
        // An error written into the stream without its framing.
        if (error.line?.startsWith("{")) throwIfError(asObject(jsonOrText(error.line)));
        if (error.field === "error")
          throw reportedFailure({ error: jsonOrText(error.value ?? "") });
      },
    });
    this.events.feed(text);
  }

  end(): void {
    if (!this.events) {
      const body = asObject([jsonOrText(this.json)].flat()[0]);
      throwIfError(body);
      this.reader.whole(body);
      return;
    }
    if (this.reader.state !== "closed") this.events.feed("\n\n");
    if (this.reader.state !== "open") return;
    throw new AttemptFailed("unavailable", "The provider's stream ended before its reply did.");
  }

  private readEvent({ event: name, data }: EventSourceMessage): void {
    const { reader } = this;
    if (reader.state === "closed" || name === "ping" || !/\S/.test(data)) return;
    if (data.trim() === "[DONE]") {
      reader.state = "closed";
      return;
    }
    const event = jsonOrText(data);
    if (name === "error") throw reportedFailure(isJsonObject(event) ? event : { error: data });
    if (isJsonObject(event)) {
      throwIfError(event);
      if (name) event.type ??= name;
      reader.event(event);
    } else if (reader.state === "open") {
      // Skipping it could drop digits from the middle of an argument.
      throw notAReply();
    }
  }
}

function throwIfError(body: JsonObject): void {
  if (body.error || body.type === "error" || body.object === "error") throw reportedFailure(body);
}
