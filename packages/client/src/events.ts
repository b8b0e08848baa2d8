/** A run's events as one unbroken sequence, however often the connection breaks. */
import { createParser } from "eventsource-parser";
import { ConnectionError } from "./errors.ts";
import { parseJson } from "./json.ts";
import { Reconnect } from "./retry.ts";
import { routesOf } from "./routes.ts";
import type { Settings } from "./settings.ts";
import { stream } from "./transport.ts";
import type { RunEvent } from "./types.ts";

/** The model's text as it is written. It is not stored, and so has no `seq`. */
export type TextEvent =
  | { type: "text.delta"; seq?: undefined; data: { text: string } }
  /** Drop the deltas shown since the last reply. */
  | { type: "text.reset"; seq?: undefined; data: { text?: undefined } };

export type LiveEvent = RunEvent | TextEvent;

export interface EventOptions {
  /** Only events with a higher `seq`. */
  after?: number;
  signal?: AbortSignal;
}

const PATH = "/v1/runs/{id}/events";
const ENDS_TEXT = ["model.replied", "model.failed", "text.reset"];

export async function* followEvents(
  settings: Settings,
  id: string,
  { after = 0, signal }: EventOptions = {},
): AsyncGenerator<LiveEvent> {
  const routes = routesOf(settings);
  const reconnect = new Reconnect(settings.reconnectMs, signal);
  let text: "none" | "flowing" | "broken" = "none";
  // The first request gives up soon, so that a wrong address is not taken for an outage.
  let run = await routes.get("/v1/runs/{id}")(id, { signal });
  for (;;) {
    try {
      if (run.ended_at) {
        for await (const event of routes.list(PATH)(id, { after, limit: 1000, signal })) {
          signal?.throwIfAborted();
          after = event.seq;
          yield event;
        }
        return;
      }
      for await (const event of connect(settings, id, { after, signal }, reconnect)) {
        signal?.throwIfAborted();
        after = event.seq ?? after;
        if (ENDS_TEXT.includes(event.type)) text = "none";
        if (event.type === "text.delta") {
          // With a piece missing the rest would mislead. The reply's own event brings all of it.
          if (text === "broken") continue;
          text = "flowing";
        }
        yield event;
      }
      // A stream also closes cleanly when the service shuts down.
      run = await routes.get("/v1/runs/{id}")(id, { signal, retries: 0 });
      if (!run.ended_at) throw new ConnectionError(settings.url, new Error("the stream closed"));
    } catch (error) {
      await reconnect.waitAfter(error);
      if (text === "flowing") {
        text = "broken";
        yield { type: "text.reset", data: {} };
      }
    }
  }
}

async function* connect(
  settings: Settings,
  id: string,
  { after, signal }: EventOptions,
  reconnect: Reconnect,
): AsyncGenerator<LiveEvent> {
  const arrived: LiveEvent[] = [];
  const parser = createParser({
    onEvent: ({ data }) => arrived.push(parseJson(data) as LiveEvent),
  });
  const headers = { accept: "text/event-stream" };
  const parts = { params: { id }, query: { after }, headers, signal };
  for await (const chunk of stream(settings, PATH, parts)) {
    reconnect.reset();
    parser.feed(chunk);
    yield* arrived.splice(0);
  }
}
