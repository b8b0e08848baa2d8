import { type Json, type JsonObject, type TokenUsage, tryParseJson } from "@countersign/core";
import { AttemptFailed, badCall, reportedFailure } from "../failure.ts";
import { asArguments, asCount, asObject, asObjects, asText } from "../fields.ts";
import type { PartialCall, PartialReply, Reader } from "./adapter.ts";
import { checkCallCount, notAReply } from "./limits.ts";

const SIGNATURE_FIELDS = ["extra_content", "thought_signature", "reasoning_opaque"];
const REASONING_FIELDS = ["reasoning_content", "reasoning"];

/** Reads Chat Completions. A non-streamed message is handled as a stream of one delta. */
export class ChatReader implements Reader {
  state: Reader["state"] = "open";
  private text = "";
  private refusal = "";
  private usage: JsonObject = {};
  private readonly calls: PartialCall[] = [];
  private readonly legacyCall: PartialCall = { id: "", name: "", arguments: "" };
  private readonly callAt = new Map<Json, PartialCall>();
  private readonly providerData: JsonObject = {};
  private readonly details: JsonObject[] = [];
  private readonly citations: JsonObject[] = [];
  private readonly executed = new Map<Json, JsonObject>();
  private readonly response = { id: "", model: "", finishReason: "" };
  private readonly onText: (delta: string) => void;

  constructor(onText: (delta: string) => void) {
    this.onText = onText;
  }

  whole(body: JsonObject): void {
    const choice = this.readEnvelope(body);
    if (!choice) throw notAReply();
    this.readMessage(asObject(choice.message), true);
  }

  event(chunk: JsonObject): void {
    const choice = this.readEnvelope(chunk);
    if (choice?.delta) this.readMessage(asObject(choice.delta), false);
    else if (choice && !this.text && this.calls.length === 0) {
      this.readMessage(asObject(choice.message), true);
    }
  }

  partialReply(): PartialReply {
    const reason = this.response.finishReason;
    const refused = this.refusal !== "" || /content_filter|safety|refusal/i.test(reason);
    const providerData = { ...this.providerData };
    if (this.details.length > 0) providerData.reasoning_details = this.details;
    // If `tool_calls` is present, the deprecated `function_call` only repeats one of them.
    const calls = this.calls.length === 0 && this.legacyCall.name ? [this.legacyCall] : this.calls;
    // `reasoning` is sent back only with tool calls, and only if `reasoning_details` is absent.
    if (this.details.length > 0 || calls.length === 0) delete providerData.reasoning;
    const hostedUses = [...this.executed.values()].map((use) => ({
      type: asText(use.type) || "tool",
      detail: use,
    }));
    if (this.citations.length > 0) {
      hostedUses.push({ type: "web_search", detail: { citations: this.citations } });
    }
    return {
      text: this.refusal || this.text,
      calls,
      finish: refused ? "refusal" : /length|max_tokens/i.test(reason) ? "length" : "stop",
      usage: readUsage(this.usage),
      providerData: Object.keys(providerData).length > 0 ? providerData : undefined,
      hostedUses,
      response: this.response,
    };
  }

  private readEnvelope(body: JsonObject): JsonObject | undefined {
    const choice = asObjects(body.choices)[0];
    if (choice?.error) throw reportedFailure(choice);
    this.response.id ||= asText(body.id);
    this.response.model ||= asText(body.model);
    const usage = body.usage ?? choice?.usage ?? asObject(body.x_groq).usage;
    if (usage) this.usage = asObject(usage);
    const reason = asText(choice?.finish_reason);
    if (!reason) return choice;
    if (/malformed_function_call/i.test(reason)) throw badCall();
    if (/error|abort|insufficient_system_resource/.test(reason)) {
      throw new AttemptFailed("unavailable", `The provider broke off its reply: ${reason}`);
    }
    this.response.finishReason ||= reason;
    this.state = "finished";
    return choice;
  }

  private readMessage(message: JsonObject, whole: boolean): void {
    this.readContent(message.content);
    this.refusal += asText(message.refusal);
    for (const key of REASONING_FIELDS) this.appendReasoning(key, message[key]);
    for (const key of SIGNATURE_FIELDS) if (message[key]) this.providerData[key] = message[key];
    for (const detail of asObjects(message.reasoning_details)) this.readDetail(detail, whole);
    for (const part of asObjects(message.tool_calls)) this.readCall(part, whole);
    extend(this.legacyCall, pieceOf({ function: message.function_call ?? null }));
    for (const note of asObjects(message.annotations)) {
      if (note.type === "url_citation") this.citations.push(asObject(note.url_citation));
    }
    for (const use of asObjects(message.executed_tools)) {
      this.executed.set(use.index ?? this.executed.size, use);
    }
  }

  private readContent(content: Json | undefined): void {
    if (typeof content === "string") this.appendText(content);
    for (const part of asObjects(content)) {
      if (part.type === "text") this.appendText(asText(part.text));
      else if (part.type === "refusal") this.refusal += asText(part.refusal);
      else
        for (const thought of asObjects(part.thinking))
          this.appendReasoning("thinking", thought.text);
    }
  }

  private appendText(text: string): void {
    if (!text) return;
    this.text += text;
    this.onText(text);
  }

  private appendReasoning(key: string, piece: Json | undefined): void {
    if (typeof piece === "string") this.providerData[key] = asText(this.providerData[key]) + piece;
  }

  /** Joins the streamed pieces of a reasoning block, whose signature is valid only for the whole. */
  private readDetail(detail: JsonObject, whole: boolean): void {
    const last = this.details.at(-1);
    const key = detail.type === "reasoning.summary" ? "summary" : "text";
    const continues =
      !whole &&
      last !== undefined &&
      detail.type === `reasoning.${key}` &&
      last.type === detail.type &&
      last.index === detail.index &&
      !last.signature;
    if (!continues) this.details.push(detail);
    else Object.assign(last, detail, { [key]: asText(last[key]) + asText(detail[key]) });
  }

  private readCall(part: JsonObject, whole: boolean): void {
    const piece = pieceOf(part);
    const index = part.index ?? null;
    let call = whole ? undefined : this.callAt.get(index);
    if (index === null && piece.id && !piece.name) {
      call = this.calls.findLast(({ id }) => id === piece.id) ?? call;
    }
    if (call && repeatsCall(piece, call)) piece.arguments = "";
    if (!call || startsNewCall(piece, call)) {
      call = { id: "", name: "", arguments: "" };
      checkCallCount(this.calls.push(call));
      this.callAt.set(index, call).set(null, call);
    }
    extend(call, piece);
    for (const key of SIGNATURE_FIELDS) {
      if (part[key]) call.providerData = { ...asObject(call.providerData), [key]: part[key] };
    }
  }
}

function pieceOf(part: JsonObject): PartialCall {
  const { name, arguments: args } = asObject(part.function);
  return { id: asText(part.id), name: asText(name), arguments: asArguments(args) };
}

function extend(call: PartialCall, piece: PartialCall): void {
  call.id ||= piece.id;
  if (piece.name !== call.name) call.name += piece.name;
  call.arguments += piece.arguments;
}

/** Whether a delta repeats a complete call under the same id, which must not count twice. */
function repeatsCall(piece: PartialCall, call: PartialCall): boolean {
  return (
    piece.id !== "" &&
    piece.id === call.id &&
    piece.name === call.name &&
    piece.arguments === call.arguments &&
    tryParseJson(call.arguments).ok
  );
}

/**
 * Whether a delta starts a new call. The index cannot tell: some providers send 0 or none for every
 * call, and some repeat the name in every delta.
 */
function startsNewCall(piece: PartialCall, call: PartialCall): boolean {
  if (!piece.name || !call.name) return false;
  if (piece.id && call.id && piece.id !== call.id) return true;
  const opens = piece.name !== call.name || piece.arguments.startsWith("{");
  // The length limit stops a stream of tiny deltas from taking quadratic time.
  return (
    opens &&
    call.arguments.length < 8192 &&
    call.arguments.endsWith("}") &&
    tryParseJson(call.arguments).ok
  );
}

function readUsage(usage: JsonObject): TokenUsage {
  const input = asCount(usage.prompt_tokens);
  const cached = asObject(usage.prompt_tokens_details).cached_tokens;
  // Gemini and xAI bill reasoning but count it only in the total.
  const beyondInput = input > 0 ? asCount(usage.total_tokens) - input : 0;
  return {
    input,
    cachedInput: asCount(cached ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens),
    output: Math.max(asCount(usage.completion_tokens), beyondInput),
  };
}
