/** The scripted model's replies. It searches a request's bytes, since parsing would cost more. */
let calls = 0;

function completion(message: object, finish_reason: string) {
  return {
    id: "chatcmpl-stress",
    object: "chat.completion",
    model: "scripted",
    choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason }],
    usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
  };
}

export const answer = (content = "Done.") => completion({ content }, "stop");

export function toolCall(name: string, args: object = {}) {
  const call = { name, arguments: JSON.stringify(args) };
  const tool_calls = [{ id: `call_${calls++}`, type: "function", function: call }];
  return completion({ content: null, tool_calls }, "tool_calls");
}

const hasResult = (request: Buffer) => request.includes('"role":"tool"');
export const asksForSummary = (request: Buffer) => request.includes("Summarise this part");

export const callOnce = (name: string) => (request: Buffer) =>
  hasResult(request) ? answer() : toolCall(name);
