import type { ServerResponse } from "node:http";
import { type ReceivedRequest, sendJson } from "../http.ts";
import type { Waiters } from "../waiting.ts";
import { httpError, type Reply } from "./replies.ts";
import { type ChatBody, type ModelRequest, readRequest } from "./request.ts";
import { requestFault } from "./rules.ts";
import { sendReply } from "./wire.ts";

/** Returning nothing means that the script has run out, and the request is refused. */
export type Responder = (request: ModelRequest) => Reply | undefined | Promise<Reply | undefined>;

/**
 * A list is read by position: a conversation that holds n replies gets entry n. That is right for
 * any number of runs at once, and when a request is repeated after a crash.
 */
export type Script = readonly (Reply | Responder)[] | Responder;

/** One entry for each request, whatever it holds: for retries, and for output that is discarded. */
export function sequence(...entries: (Reply | Responder)[]): Responder {
  let next = 0;
  return (request) => play(entries[next++], request);
}

export interface ModelOptions {
  /** Generated if absent. */
  name?: string;
  /** Longer requests are refused with `context_length_exceeded`. Four characters make a token. */
  contextWindow?: number;
  /** `false` keeps `requests` empty, for long or many conversations. */
  record?: boolean;
}

export interface ScriptedModel {
  /** The body for `PUT /v1/models/{name}`. */
  config: { base_url: string; model: string };
  /** The well-formed requests, oldest first. */
  requests: ModelRequest[];
  /** Why requests were refused. Empty after a healthy test. */
  refusals: string[];
  /** Waits for the nth well-formed request, counted from 1. */
  received(count?: number): Promise<ModelRequest>;
}

export type ModelRoute = (
  received: ReceivedRequest,
  body: ChatBody,
  response: ServerResponse,
) => Promise<void>;

export function createModel(
  config: ScriptedModel["config"],
  script: Script,
  { contextWindow = Infinity, record = true }: ModelOptions,
  waiters: Waiters,
): { model: ScriptedModel; route: ModelRoute } {
  const requests: ModelRequest[] = [];
  const refusals: string[] = [];

  const route: ModelRoute = async (received, body, response) => {
    const refuse = (message: string, code: string | null = null) => {
      refusals.push(message);
      sendJson(response, 400, httpError(400, { message, code }).body);
    };
    const fault = requestFault(body);
    if (fault) return refuse(fault);
    const request = readRequest(received, body);
    if (record) requests.push(request);
    waiters.notify();
    if (request.tokens > contextWindow) {
      return refuse(
        `This model's maximum context length is ${contextWindow} tokens. However, your messages resulted in ${request.tokens} tokens.`,
        "context_length_exceeded",
      );
    }
    const entry = typeof script === "function" ? script : script[request.position];
    let reply: Reply | undefined;
    try {
      reply = await play(entry, request);
    } catch (error) {
      // A 500 would be retried, and the test would time out without showing the cause.
      return refuse(`The script threw: ${error}`);
    }
    if (reply === undefined)
      return refuse(`The script has no reply at position ${request.position}.`);
    sendReply(response, request, reply);
  };

  const received = (count = 1) =>
    waiters.until(
      () => requests[count - 1],
      () => `request ${count} to ${config.model}; it has ${requests.length}. ${refusals.join(" ")}`,
    );
  return { model: { config, requests, refusals, received }, route };
}

function play(entry: Reply | Responder | undefined, request: ModelRequest): ReturnType<Responder> {
  return typeof entry === "function" ? entry(request) : entry;
}
