/** examples/retail as `countersign apply` would send it, on a scripted model and a mock shop. */
import { readFileSync } from "node:fs";
import type { Script, Testkit } from "@countersign/testkit";
import { parse } from "yaml";

const file = new URL("../../../examples/retail/countersign.yaml", import.meta.url);

export function retailConfig(kit: Testkit, script: Script) {
  const orders = { "#W1": "pending", "#W2": "delivered", "#W9": "pending" };
  const shop = kit.tool(({ url, args }) => {
    const tool = url.pathname.split("/").at(-1);
    if (tool === "find_user_id_by_email") {
      return args.email === "u_42@example.com" ? "u_42" : "Error: user not found";
    }
    if (tool === "get_user_details") return { orders: ["#W1", "#W2"], payment_methods: {} };
    if (tool === "cancel_pending_order") orders[args.order_id] = "cancelled";
    if (tool.startsWith("exchange")) orders[args.order_id] = "exchange requested";
    return { order_id: args.order_id, status: orders[args.order_id] };
  });
  const { base_url, model } = kit.model(script).config;
  const env = {
    RETAIL_URL: shop.url,
    OPENAI_API_KEY: "sk-scripted",
    OPENAI_BASE_URL: base_url,
    OPENAI_MODEL: model,
  };
  const text = readFileSync(file, "utf8").replace(/\$\{(\w+)[^}]*\}/g, (_, name) => env[name]);
  const entries = Object.entries(parse(text, { merge: true }));
  return { shop, config: Object.fromEntries(entries.filter(([key]) => !key.startsWith("x-"))) };
}
