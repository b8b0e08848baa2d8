/** Turns a provider's draft into the loop's terms. */
import {
  type Json,
  jsonOrText,
  type Prompt,
  type Reply,
  type ReplyCall,
  stringifyJson,
  type TokenUsage,
} from "@countersign/core";
import type { Draft } from "./adapters/adapter.ts";
import { MAX_REPLY_CHARS, tooLarge } from "./adapters/limits.ts";
import { restoreCallIds } from "./names.ts";
import { type Connection, enforcedAnswer } from "./request.ts";
import { dropAddedNulls } from "./schema/nulls.ts";
import type { Secrecy } from "./secrecy.ts";

const CHARS_PER_TOKEN = 4;

interface Asked {
  connection: Connection;
  prompt: Prompt;
  secrecy: Secrecy;
  requestChars: number;
}

export function replyOf(draft: Draft, asked: Asked): Reply {
  const { connection, prompt, secrecy } = asked;
  const replyChars = draft.calls.reduce(
    (sum, call) => sum + call.name.length + call.arguments.length,
    draft.text.length,
  );
  if (replyChars > MAX_REPLY_CHARS) throw tooLarge();
  const reply: Reply = {
    text: secrecy.inText(textOf(draft, asked)),
    calls: draft.calls.map((call): ReplyCall => {
      const offered = connection.offer(prompt.tools).byWireName.get(call.name);
      const args = restoreCallIds(call.arguments, prompt.messages, connection.dialect);
      return {
        providerId: secrecy.inCall(call.id),
        tool: offered?.tool.name ?? secrecy.inCall(call.name),
        arguments: secrecy.inCall(
          offered?.strict ? dropAddedNulls(args, offered.tool.parameters) : args,
        ),
        ...opaqueField(call.opaque, connection),
      };
    }),
    finish: draft.finish,
    usage: completeUsage(draft.usage, asked.requestChars, replyChars),
    response: draft.response,
    ...opaqueField(draft.opaque, connection),
  };
  if (draft.hostedUses.length === 0) return reply;
  const hostedUses = draft.hostedUses.map(({ type, detail }) => ({
    type,
    detail: jsonOrText(secrecy.inText(stringifyJson(detail))),
  }));
  return { ...reply, hostedUses };
}

function textOf(draft: Draft, { connection, prompt }: Asked): string {
  if (!prompt.outputSchema || draft.calls.length > 0) return draft.text;
  const text = restoreCallIds(draft.text, prompt.messages, connection.dialect);
  return enforcedAnswer(connection, prompt) ? dropAddedNulls(text, prompt.outputSchema) : text;
}

function opaqueField(data: Json | undefined, { origin }: Connection) {
  return data === undefined ? undefined : { opaque: { origin, data } };
}

function completeUsage(usage: TokenUsage, requestChars: number, replyChars: number): TokenUsage {
  const counted = usage.input > 0 || usage.output > 0;
  const input = usage.input || Math.ceil(requestChars / CHARS_PER_TOKEN);
  const output = counted ? usage.output : Math.ceil(replyChars / CHARS_PER_TOKEN);
  return { input, cachedInput: Math.min(usage.cachedInput, input), output };
}
