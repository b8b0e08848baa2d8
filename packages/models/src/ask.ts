import {
  abbreviate,
  type Model,
  type ModelOutcome,
  type Prompt,
  type PromptMessage,
  type Reply,
} from "@countersign/core";
import type { Outbound } from "@countersign/outbound";
import { ADAPTERS } from "./adapters/index.ts";
import { failureOf } from "./failure.ts";
import { LONGEST_TIMER_MS, sendRequest } from "./http/client.ts";
import { credentialsOf, requestHeaders, type SecretReader } from "./http/endpoint.ts";
import { askInText, type Question } from "./protocols/codec.ts";
import { replyOf } from "./reply.ts";
import { connectionTo, requestBody } from "./request.ts";
import { maskDeltas, type Secrecy, secrecyOf } from "./secrecy.ts";
import { skipThinking, withoutThinking } from "./thinking.ts";

export interface AskOptions {
  outbound: Outbound;
  /** Should keep its identity between steps: what has been serialised for it is kept under it. */
  model: Model;
  secret: SecretReader;
  /** Every value to redact. Must not be changed: its masks are kept under its identity. */
  secrets: string[];
  prompt: Prompt;
  signal: AbortSignal;
  /** Hears the text of a streamed reply. After a failure, what it heard is to be discarded. */
  onText?: ((delta: string) => void) | undefined;
}

const MAX_MESSAGE_CHARS = 1000;
const STALE_SIGNATURE =
  /signature.{0,80}thinking|(thinking|thought).{0,80}signature|encrypted.content/i;

const OUT_OF_TIME = {
  cause: "out_of_time",
  message: "The run's time ran out before the reply was complete.",
} as const;

/** One attempt. Never throws: whatever goes wrong is a failure with a cause. */
export async function askModel(options: AskOptions): Promise<ModelOutcome> {
  const { signal, prompt } = options;
  // The model's `timeout` bounds only silence, and a stream can drip for ever.
  // `AbortSignal.any` is avoided: on Node 20 it leaks for as long as the run's signal lives.
  const limited = new AbortController();
  const abort = () => limited.abort();
  const timer = setTimeout(abort, Math.min(prompt.withinMs ?? Infinity, LONGEST_TIMER_MS));
  if (signal.aborted) abort();
  signal.addEventListener("abort", abort);
  const outcome = await attempt({ ...options, signal: limited.signal });
  clearTimeout(timer);
  signal.removeEventListener("abort", abort);
  const ranOut = outcome.type === "failure" && limited.signal.aborted && !signal.aborted;
  return ranOut ? { type: "failure", failure: OUT_OF_TIME } : outcome;
}

async function attempt(options: AskOptions): Promise<ModelOutcome> {
  const { model, prompt } = options;
  const onText = model.stream ? options.onText : undefined;
  let secrecy: Secrecy | undefined;
  try {
    const masks = secrecyOf(options.secrets, credentialsOf(model, options.secret));
    secrecy = masks;
    const ask = (question: Question) => askOrForget(options, masks, question);
    const reply = await (model.protocol === "tools"
      ? ask({ prompt, onText })
      : askInText(model.protocol, { prompt, onText }, ask));
    return { type: "reply", reply };
  } catch (error) {
    const failure = failureOf(error);
    const masked = secrecy?.inFailure(failure.message) ?? "The model's settings cannot be read.";
    const message = abbreviate(masked, MAX_MESSAGE_CHARS).replace(/[\p{Cc}\p{Cs}]+/gu, " ");
    return { type: "failure", failure: { ...failure, message } };
  }
}

/**
 * A signature binds the messages before it, or the account. After a compaction or a change of key it
 * is refused for good, and the thread can go on only without the signed reasoning.
 */
async function askOrForget(options: AskOptions, secrecy: Secrecy, question: Question) {
  try {
    return await exchange(options, secrecy, question);
  } catch (error) {
    const { messages } = question.prompt;
    const { cause, message } = failureOf(error);
    const stale = cause === "rejected" && STALE_SIGNATURE.test(message) && messages.some(isSigned);
    if (!stale) throw error;
    const prompt = { ...question.prompt, messages: messages.map(unsigned) };
    return exchange(options, secrecy, { ...question, prompt });
  }
}

function isSigned(message: PromptMessage): boolean {
  return message.role === "assistant" && [message, ...message.calls].some(({ opaque }) => opaque);
}

function unsigned(message: PromptMessage): PromptMessage {
  if (message.role !== "assistant") return message;
  const calls = message.calls.map((call) => ({ ...call, opaque: undefined }));
  return { ...message, calls, opaque: undefined };
}

async function exchange(options: AskOptions, secrecy: Secrecy, question: Question): Promise<Reply> {
  const { outbound, model, signal } = options;
  const { prompt, onText } = question;
  const connection = connectionTo(model);
  const body = requestBody(connection, prompt, question.stop);
  const headers = requestHeaders(connection, options.secret);
  const deltas = onText && maskDeltas(secrecy, onText);
  const hear = deltas?.push ?? (() => {});
  const parsed =
    model.protocol !== "tools" || prompt.outputSchema !== undefined || prompt.isSummary;
  const reader = ADAPTERS[model.api].reader(parsed ? skipThinking(hear) : hear);
  const draft = await sendRequest(outbound, model, { headers, body, signal }, reader);
  deltas?.flush();
  if (parsed) draft.text = withoutThinking(draft.text);
  return replyOf(draft, { connection, prompt, secrecy, requestChars: body.length });
}
