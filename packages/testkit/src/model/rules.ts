/** What real providers refuse. Where they differ, the strictest one's rule applies. */
import { isRecord, parseOrUndefined } from "../http.ts";
import type { ChatBody, ChatCall, ChatMessage, ChatTool } from "./request.ts";
import { strictSchemaFault } from "./strict-schema.ts";

const ROLES = ["system", "developer", "user", "assistant", "tool"];
const NAME = /^[a-zA-Z0-9_-]{1,64}$/;
const MAX_CALL_ID_LENGTH = 40;

/** The first reason to refuse the request. The body may have any shape. */
export function requestFault(body: ChatBody): string | undefined {
  return faults(body).next().value;
}

function* faults(body: ChatBody): Generator<string, undefined> {
  if (!isList(body.messages))
    return void (yield "'messages' must be a non-empty array of objects.");
  if (body.tools !== undefined && !isList(body.tools)) {
    return void (yield "'tools' must be a non-empty array of objects.");
  }
  yield* conversationFaults(body.messages);
  yield* toolFaults(body.tools ?? []);
  yield* optionFaults(body);
}

function* conversationFaults(messages: ChatMessage[]): Generator<string> {
  const used = new Set<string>();
  const open = new Set<string | undefined>();
  const unanswered = () =>
    `An assistant message with 'tool_calls' must be followed by a tool message for each call. Unanswered: ${[...open].join(", ")}.`;
  for (const [index, message] of messages.entries()) {
    const at = `messages[${index}]`;
    yield* messageFaults(message, at);
    if (message.role !== "tool" && open.size > 0) yield unanswered();
    if (message.role === "tool" && !open.delete(message.tool_call_id)) {
      yield `${at}: a tool message must answer an open call of the preceding assistant message, and '${message.tool_call_id}' is none.`;
    }
    for (const [position, call] of (message.tool_calls ?? []).entries()) {
      yield* callFaults(call, `${at}.tool_calls[${position}]`);
      if (used.has(call.id)) yield `${at}: duplicate tool call id '${call.id}'.`;
      used.add(call.id);
      open.add(call.id);
    }
  }
  if (open.size > 0) yield unanswered();
}

function* messageFaults({ role, content, tool_calls }: ChatMessage, at: string): Generator<string> {
  if (!ROLES.includes(role)) yield `${at}.role: '${role}' is not one of ${ROLES.join(", ")}.`;
  if (tool_calls !== undefined && (role !== "assistant" || !isList(tool_calls))) {
    yield `${at}.tool_calls must be a non-empty array, on an assistant message.`;
  }
  const callsOnly = tool_calls && (content === null || content === undefined);
  if (!callsOnly && typeof content !== "string" && !isList(content)) {
    yield `${at}.content must be a string or an array of parts.`;
  }
}

function* callFaults({ id, function: called }: ChatCall, at: string): Generator<string> {
  if (typeof id !== "string" || id === "" || id.length > MAX_CALL_ID_LENGTH) {
    yield `${at}.id must have 1 to ${MAX_CALL_ID_LENGTH} characters.`;
  }
  yield* nameFaults(called?.name, `${at}.function.name`);
  if (typeof called?.arguments !== "string" || !isRecord(parseOrUndefined(called.arguments))) {
    yield `${at}.function.arguments must be the text of a JSON object.`;
  }
}

function* toolFaults(tools: ChatTool[]): Generator<string> {
  const names = new Set<string | undefined>();
  for (const [index, { type, function: offered }] of tools.entries()) {
    // Other types are tools that the provider hosts.
    if (type !== "function") continue;
    yield* nameFaults(offered?.name, `tools[${index}].function.name`);
    if (names.has(offered?.name)) yield `tools[${index}]: duplicate tool name '${offered?.name}'.`;
    names.add(offered?.name);
    const fault = offered?.strict && strictSchemaFault(offered.parameters);
    if (fault) yield `Invalid schema for function '${offered.name}': ${fault}.`;
  }
}

function* optionFaults(body: ChatBody): Generator<string> {
  if (body.stream_options && !body.stream) yield "'stream_options' needs 'stream' to be true.";
  if (body.tool_choice && !body.tools) yield "'tool_choice' needs 'tools'.";
  const chosen = typeof body.tool_choice === "object" && body.tool_choice?.function?.name;
  if (chosen && !body.tools?.some((tool) => tool.function?.name === chosen)) {
    yield `'tool_choice' names '${chosen}', which is not in 'tools'.`;
  }
  const format = body.response_format?.json_schema;
  if (format) yield* nameFaults(format.name, "response_format.json_schema.name");
  const fault = format?.strict && strictSchemaFault(format.schema);
  if (fault) yield `Invalid schema for response_format '${format.name}': ${fault}.`;
}

function* nameFaults(name: unknown, at: string): Generator<string> {
  if (typeof name !== "string" || !NAME.test(name)) {
    yield `${at}: '${name}' does not match ${NAME.source}.`;
  }
}

function isList(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && value.every(isRecord);
}
