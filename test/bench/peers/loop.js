import { INSTRUCTIONS } from "../workload.js";

export const opening = (task) => [
  { role: "system", content: INSTRUCTIONS },
  { role: "user", content: task },
];

/** The agent loop with nothing else: no storage, no policy. */
export async function loop({ ask, call }, task) {
  const messages = opening(task);
  for (;;) {
    const reply = await ask(messages);
    if (!reply.tool_calls) return reply.content;
    messages.push(reply);
    for (const { id, function: proposed } of reply.tool_calls) {
      messages.push({ role: "tool", tool_call_id: id, content: await call(proposed.arguments) });
    }
  }
}

export const start = (client) => (_job, task) => loop(client, task);
