import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { opening } from "./loop.js";

/** A model node and a tool node over plain messages, which cost less than LangChain's classes. */
export async function start(client, databaseUrl) {
  const checkpointer = PostgresSaver.fromConnString(databaseUrl);
  await checkpointer.setup();
  const State = Annotation.Root({
    messages: Annotation({ reducer: (all, added) => all.concat(added), default: () => [] }),
  });
  const answer = async ({ id, function: proposed }) => ({
    role: "tool",
    tool_call_id: id,
    content: await client.call(proposed.arguments),
  });
  const graph = new StateGraph(State)
    .addNode("model", async ({ messages }) => ({ messages: [await client.ask(messages)] }))
    .addNode("tools", async ({ messages }) => ({
      messages: await Promise.all(messages.at(-1).tool_calls.map(answer)),
    }))
    .addEdge(START, "model")
    .addConditionalEdges("model", ({ messages }) => (messages.at(-1).tool_calls ? "tools" : END))
    .addEdge("tools", "model")
    .compile({ checkpointer });

  return async (job, task) => {
    const options = { configurable: { thread_id: job }, durability: "sync", recursionLimit: 1000 };
    return (await graph.invoke({ messages: opening(task) }, options)).messages.at(-1).content;
  };
}
