/**
 * One scripted turn, `{ text, calls, reasoning, ending, usage }`, in each API's own words: as a
 * whole body and as events. Also where each API puts the parts of a request.
 */
export const SIGNATURE = "c2lnbmVkIHJlYXNvbmluZw";

const pieces = (text = "") => text.match(/.{1,5}/gsu) ?? [];

const chat = {
  whole({ text, calls = [], reasoning, ending, usage }) {
    const message = {
      content: ending === "refusal" ? null : text,
      refusal: ending === "refusal" ? text : null,
      reasoning_details: reasoning && [
        { type: "reasoning.text", index: 0, text: reasoning, signature: SIGNATURE },
      ],
      tool_calls: calls.map(([name, args], index) => ({
        id: `p${index}`,
        function: { name, arguments: args },
      })),
    };
    return {
      id: "r1",
      choices: [{ message, finish_reason: ending === "length" ? "length" : "stop" }],
      usage: usage && {
        prompt_tokens: 100,
        completion_tokens: 7,
        prompt_tokens_details: { cached_tokens: 60 },
      },
    };
  },
  events(turn) {
    const { choices, usage } = chat.whole(turn);
    const { message, finish_reason } = choices[0];
    const detail = (fields) => ({
      reasoning_details: [{ type: "reasoning.text", index: 0, ...fields }],
    });
    const deltas = [
      ...pieces(turn.reasoning).map((text) => detail({ text })),
      ...(turn.reasoning ? [detail({ signature: SIGNATURE })] : []),
      ...pieces(turn.text).map((text) => (message.refusal ? { refusal: text } : { content: text })),
      ...message.tool_calls.flatMap(({ id, function: { name, arguments: args } }, index) => [
        { tool_calls: [{ index, id, function: { name } }] },
        ...pieces(args).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
      ]),
    ];
    return [
      ...deltas.map((delta) => ({ id: "r1", choices: [{ delta }] })),
      { id: "r1", choices: [{ delta: {}, finish_reason }] },
      { choices: [], usage },
      "[DONE]",
    ];
  },
  closingEvents: 3,
  tools: (body) => body.tools.map((tool) => tool.function),
  choice: (body) => body.tool_choice.function.name,
  system: (body) => body.messages[0].content,
  format: (body) => body.response_format?.json_schema,
};

const responses = {
  whole({ text, calls = [], reasoning, ending, usage }) {
    const part =
      ending === "refusal" ? { type: "refusal", refusal: text } : { type: "output_text", text };
    const summary = [{ type: "summary_text", text: reasoning }];
    return {
      id: "r1",
      status: ending === "length" ? "incomplete" : "completed",
      incomplete_details: ending === "length" ? { reason: "max_output_tokens" } : null,
      output: [
        reasoning && { type: "reasoning", id: "rs_1", summary, encrypted_content: SIGNATURE },
        text && { type: "message", id: "msg_1", role: "assistant", content: [part] },
        ...calls.map(([name, args], index) => ({
          type: "function_call",
          id: `fc_${index}`,
          call_id: `p${index}`,
          name,
          arguments: args,
        })),
      ].filter(Boolean),
      usage: usage && {
        input_tokens: 100,
        output_tokens: 7,
        input_tokens_details: { cached_tokens: 60 },
      },
    };
  },
  events(turn) {
    const response = responses.whole(turn);
    const deltas = {
      reasoning: () => ["reasoning_summary_text", turn.reasoning],
      message: () => [turn.ending === "refusal" ? "refusal" : "output_text", turn.text],
      function_call: (item) => ["function_call_arguments", item.arguments],
    };
    const items = response.output.flatMap((item, output_index) => {
      const [kind, text] = deltas[item.type](item);
      return [
        { type: "response.output_item.added", output_index, item: { type: item.type } },
        ...pieces(text).map((delta) => ({ type: `response.${kind}.delta`, output_index, delta })),
        { type: "response.output_item.done", output_index, item },
      ];
    });
    return [...items, { type: `response.${response.status}`, response }];
  },
  closingEvents: 1,
  tools: (body) => body.tools,
  choice: (body) => body.tool_choice.name,
  system: (body) => body.input[0].content,
  format: (body) => body.text?.format,
};

const anthropic = {
  whole: ({ text, calls = [], reasoning, ending, usage }) => ({
    id: "r1",
    content: [
      reasoning && { type: "thinking", thinking: reasoning, signature: SIGNATURE },
      text && { type: "text", text },
      ...calls.map(([name, args], index) => ({
        type: "tool_use",
        id: `p${index}`,
        name,
        input: `<raw>${Buffer.from(args).toString("hex")}`,
      })),
    ].filter(Boolean),
    stop_reason: { length: "max_tokens", refusal: "refusal" }[ending] ?? "end_turn",
    usage: usage && {
      input_tokens: 30,
      cache_creation_input_tokens: 10,
      cache_read_input_tokens: 60,
      output_tokens: 7,
    },
  }),
  events(turn) {
    const { content, stop_reason, usage } = anthropic.whole(turn);
    const blocks = content.flatMap(({ thinking, signature, text, input, ...start }, index) => [
      { type: "content_block_start", index, content_block: start },
      ...[
        ...pieces(thinking).map((part) => ({ type: "thinking_delta", thinking: part })),
        ...pieces(signature).map((part) => ({ type: "signature_delta", signature: part })),
        ...pieces(text).map((part) => ({ type: "text_delta", text: part })),
        ...pieces(input && rawText(input)).map((partial_json) => ({ partial_json })),
      ].map((delta) => ({ type: "content_block_delta", index, delta })),
    ]);
    const message = { id: "r1", usage: usage && { ...usage, output_tokens: 1 } };
    return [
      { type: "message_start", message },
      ...blocks,
      { type: "message_delta", delta: { stop_reason }, usage: usage && { output_tokens: 7 } },
      { type: "message_stop" },
    ];
  },
  closingEvents: 2,
  tools: (body) => body.tools.map((tool) => ({ ...tool, parameters: tool.input_schema })),
  choice: (body) => body.tool_choice.name,
  system: (body) => body.system,
  format: () => undefined,
};

const rawText = (marked) => Buffer.from(marked.slice("<raw>".length), "hex").toString();

/** Writes marked arguments as bare JSON, so that their digits never pass through a double. */
export const wholeText = (api, turn) =>
  JSON.stringify(api.whole(turn)).replace(/"(<raw>\w*)"/g, (_, marked) => rawText(marked));

export const APIS = { chat_completions: chat, responses, anthropic_messages: anthropic };
