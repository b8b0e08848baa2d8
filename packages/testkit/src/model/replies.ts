/** What a scripted model can answer. Replies are plain data, so they can be spread and combined. */
import { jsonText } from "../http.ts";

type Fields = Record<string, unknown>;

export interface ScriptedCall {
  name: string;
  /** Sent exactly as it stands, valid or not. */
  arguments: string;
  id?: string | undefined;
  /** Provider fields on the call, such as Gemini's `extra_content`. */
  extra?: Fields | undefined;
}

export interface ProviderError {
  message?: string;
  type?: string;
  code?: string | null;
  param?: string | null;
}

export interface Completion {
  text?: string;
  calls?: ScriptedCall[];
  refusal?: string;
  /** The `finish_reason`; by default `tool_calls` or `stop`. */
  finish?: string;
  /** By default four characters make a token. `null` sends no usage. */
  usage?: { input: number; output: number; cachedInput?: number } | null;
  /** Provider fields on the message, such as DeepSeek's `reasoning_content`. */
  extra?: Fields;
  /** Takes the place of the reply's ending. */
  fault?: { type: "cut" } | { type: "stall" } | { type: "error"; error: ProviderError };
}

export interface RawResponse {
  status: number;
  headers?: Record<string, string> | undefined;
  /** A string is sent as it is, anything else as JSON. */
  body: unknown;
}

/** A string is short for `text(string)`. */
export type Reply = string | Completion | RawResponse;

export function text(content: string, rest: Completion = {}): Completion {
  return { text: content, ...rest };
}

/** Give `args` as a string to script exact digits or broken JSON. */
export function call(
  name: string,
  args: Fields | string = {},
  options: Pick<ScriptedCall, "id" | "extra"> = {},
): Completion {
  return { calls: [{ name, arguments: jsonText(args), ...options }] };
}

/** One reply of several parts: `together("Let me look.", call("a"), call("b"), { usage })`. */
export function together(...parts: (string | Completion)[]): Completion {
  const completions = parts.map(completionOf);
  return Object.assign({}, ...completions, {
    calls: completions.flatMap((part) => part.calls ?? []),
  });
}

export function refusal(reason: string): Completion {
  return { refusal: reason };
}

/** The reply, ended by the output limit. */
export function truncated(reply: string | Completion): Completion {
  return { ...completionOf(reply), finish: "length" };
}

/** The reply's content, and then the connection breaks. */
export function cut(reply: string | Completion = {}): Completion {
  return { ...completionOf(reply), fault: { type: "cut" } };
}

/** The reply's content, and then silence until the client gives up. */
export function stalled(reply: string | Completion = {}): Completion {
  return { ...completionOf(reply), fault: { type: "stall" } };
}

/** An error inside a 200: a frame after the reply's content, or the whole body if not streamed. */
export function errorFrame(reply: string | Completion = {}, error: ProviderError = {}): Completion {
  return { ...completionOf(reply), fault: { type: "error", error: providerError(500, error) } };
}

/** `httpError(429, { headers: { "retry-after": "1" } })`, `httpError(429, { code: "insufficient_quota" })` */
export function httpError(
  status: number,
  { headers, ...error }: ProviderError & Pick<RawResponse, "headers"> = {},
): RawResponse {
  return { status, headers, body: { error: providerError(status, error) } };
}

export function completionOf(reply: string | Completion): Completion {
  return typeof reply === "string" ? { text: reply } : reply;
}

function providerError(status: number, error: ProviderError): ProviderError {
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { message: `Scripted error ${status}.`, type, param: null, code: null, ...error };
}
