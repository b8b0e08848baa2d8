/** Two ways for a peer to reach the model and the tool. */
import OpenAI from "openai";
import { request } from "undici";
import { TOOL } from "../workload.js";

const headers = { "content-type": "application/json" };
const bodyOf = (messages) => ({
  model: "scripted",
  messages,
  tools: [{ type: "function", function: TOOL }],
});

/** What most programs use: the `openai` client, and the global `fetch` for the tool. */
function usual(world) {
  const openai = new OpenAI({ baseURL: `${world}/model/0`, apiKey: "none", maxRetries: 0 });
  return {
    ask: async (messages) =>
      (await openai.chat.completions.create(bodyOf(messages))).choices[0].message,
    call: async (body) => (await fetch(`${world}/tool`, { method: "POST", headers, body })).text(),
  };
}

/** The cheapest HTTP that Node has. */
function lean(world) {
  const post = async (path, body) =>
    (await request(world + path, { method: "POST", headers, body })).body;
  return {
    async ask(messages) {
      const reply = await post("/model/0/chat/completions", JSON.stringify(bodyOf(messages)));
      return (await reply.json()).choices[0].message;
    },
    call: async (body) => (await post("/tool", body)).text(),
  };
}

export const CLIENTS = { usual, lean };
