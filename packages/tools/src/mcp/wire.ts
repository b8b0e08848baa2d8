/**
 * The `fetch` under the MCP client. The client rounds large numbers and does not say whether a
 * failed request left, so a request's arguments are written here, and its reply is read here too.
 */
import {
  isJsonObject,
  type JsonObject,
  parseJson,
  stringifyJson,
  tryParseJson,
} from "@countersign/core";
import { type Outbound, OutboundError } from "@countersign/outbound";
import { createParser } from "eventsource-parser";
import { type Attempt, MAX_REPLY_BYTES } from "../call.ts";

/** One JSON-RPC request in flight. */
export interface Trip {
  attempt: Pick<Attempt, "sent" | "overdue">;
  args: JsonObject | undefined;
  /** Aborted, with the cause, when no reply can come any more. */
  stop: AbortController;
  id?: unknown;
  status?: number;
  lastEventId?: string | undefined;
  /** The JSON-RPC response, with every digit. */
  reply?: JsonObject;
}

/** Ties a request to its trip on the way through the client. It is never sent. */
export const TRIP_HEADER = "countersign-trip";
export const HANDSHAKE_TIMEOUT_MS = 30_000;

export function wireFetch(outbound: Outbound, trips: ReadonlyMap<string, Trip>) {
  return async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    const headers = new Headers(init.headers);
    const tripKey = headers.get(TRIP_HEADER);
    headers.delete(TRIP_HEADER);
    if (init.method === "GET") {
      // A GET may resume a reply that is still awaited. The server's own stream is not wanted.
      const eventId = headers.get("last-event-id");
      const trip = [...trips.values()].find((each) => each.lastEventId === eventId);
      if (!trip) return new Response(null, { status: 405 });
      return resume(trip, outbound.fetch(url, { headers, signal: trip.stop.signal }));
    }
    if (tripKey === null) {
      return outbound.fetch(url, { ...init, signal: AbortSignal.timeout(HANDSHAKE_TIMEOUT_MS) });
    }
    const trip = trips.get(tripKey);
    if (!trip || trip.attempt.overdue) throw new Error("the request was given up");
    if (trip.id !== undefined) throw new Error("the server asked for the request to be repeated");
    return post(trip, String(init.body), (body) =>
      outbound.fetch(url, { method: "POST", headers, body, signal: trip.stop.signal }),
    );
  };
}

async function post(trip: Trip, text: string, send: (body: string) => Promise<Response>) {
  const message = parseJson(text, Infinity) as { id: number; params: JsonObject };
  if (trip.args) message.params.arguments = trip.args;
  trip.id = message.id;
  trip.attempt.sent = true;
  try {
    const response = await send(stringifyJson(message));
    trip.status = response.status;
    return watched(trip, response);
  } catch (error) {
    if (error instanceof OutboundError) trip.attempt.sent = error.sent;
    throw error;
  }
}

/** Whatever goes wrong here says nothing about the request, which has already arrived. */
async function resume(trip: Trip, pending: Promise<Response>): Promise<Response> {
  const response = await pending.catch(() => undefined);
  if (response?.ok) return watched(trip, response);
  trip.stop.abort(cutOff());
  return new Response(null, { status: 405 });
}

function watched(trip: Trip, response: Response): Response {
  if (!response.body) return response;
  const isStream = /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
  const chunks = relay(trip, response.body, isStream && response.ok);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  return new Response(body, { status: response.status, headers: response.headers });
}

async function* relay(trip: Trip, body: AsyncIterable<Uint8Array>, isStream: boolean) {
  const decoder = new TextDecoder();
  const events = createParser({
    onEvent({ id, data }) {
      trip.lastEventId = id || trip.lastEventId;
      keepReply(trip, data);
    },
  });
  trip.lastEventId = undefined;
  let json = "";
  let bytes = 0;
  try {
    for await (const chunk of body) {
      bytes += chunk.length;
      if (bytes > MAX_REPLY_BYTES) {
        const message = `the reply is larger than ${MAX_REPLY_BYTES} bytes`;
        trip.stop.abort(new OutboundError("too_large", message, true, trip.status));
        return;
      }
      const text = decoder.decode(chunk, { stream: true });
      if (isStream) events.feed(text);
      else json += text;
      yield chunk;
      if (trip.reply) return;
    }
    if (!isStream) keepReply(trip, json);
  } finally {
    // The client resumes a stream whose events had ids, and would wait in vain on any other.
    if (isStream && !trip.reply && !trip.lastEventId) trip.stop.abort(cutOff());
  }
}

function keepReply(trip: Trip, text: string): void {
  const parsed = tryParseJson(text);
  for (const message of parsed.ok ? [parsed.value].flat() : []) {
    const isReply = isJsonObject(message) && message.id === trip.id && !("method" in message);
    if (isReply) trip.reply ??= message;
  }
}

function cutOff(): OutboundError {
  return new OutboundError("broken", "the connection ended before the reply", true);
}
