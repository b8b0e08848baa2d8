/** Asks the policy of examples/retail about every call of the recorded retail conversations. */
import { jsonOrText, parseJson, policySchema, toolSchema } from "@countersign/core";
import { checkPolicy, compilePolicy, evaluate } from "@countersign/policy";
import { defineTool, validate } from "@countersign/tools";
import { expect, test } from "vitest";
import { readDocument } from "../../apps/cli/src/config-file.ts";
import { readRecords } from "./recordings.ts";

const environment = { RETAIL_URL: "https://shop.example", OPENAI_API_KEY: "unused" };
const config = readDocument("examples/retail/countersign.yaml", environment).value;
const policy = policySchema.parse(config.policy);
const authorise = compilePolicy({ ...policy, version: 1 });
const tools = new Map(
  Object.entries(config.tools).map(([name, tool]) => [
    name,
    defineTool(toolSchema.parse(tool)).tool,
  ]),
);

/**
 * The facts are those of the recording, so a stopped call that succeeded there still counts for
 * later ones. As in the service, the reads of one reply do not see each other's results.
 */
function decideAll({ id, messages }) {
  const decided = [];
  const calls = [];
  let proposed = [];
  let beforeReply = [];
  for (const message of messages) {
    if (message.role === "assistant") [proposed, beforeReply] = [message.tool_calls, [...calls]];
    if (message.role !== "tool") continue;
    const { name, arguments: text } = proposed.find(
      ({ id }) => id === message.tool_call_id,
    ).function;
    const tool = tools.get(name);
    const args = parseJson(text);
    const result = { result: jsonOrText(message.content), result_text: message.content };
    const refused = evaluate(tool.failed_when ?? "false", result).value;
    const { errors } = validate(tool.parameters, args);
    if (errors) {
      const rules = errors.map(({ path }) => `invalid ${path}`);
      decided.push({ id, tool: name, decision: "invalid", rules, refused });
      continue;
    }
    const { decision, failed } = authorise({
      tool: { name, effect: tool.effect, trust: tool.trust },
      args,
      principal: { id, roles: [], attributes: {} },
      agent: { name: "retail" },
      run: { id, metadata: {}, depth: 0, tainted: false },
      now: new Date(0),
      seen_in: {},
      calls: tool.effect === "read" ? beforeReply : calls,
    });
    expect(failed, `${id}: ${decision.message}`).toBe(false);
    decided.push({ id, tool: name, ...decision, refused });
    if (!refused) calls.push({ tool: name, args, ...result });
  }
  return decided;
}

function count(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

test("the retail policy stops exactly these recorded calls", () => {
  expect(checkPolicy(policy, tools)).toEqual([]);
  const conversations = ["retail", "retail2"].flatMap((set) => readRecords("tau", `${set}.jsonl`));
  const decided = conversations.flatMap(decideAll);
  const stops = decided
    .filter(({ decision }) => decision === "deny" || decision === "invalid")
    .map(
      ({ id, tool, rules, refused }) =>
        `${id} ${tool}: ${rules} (${refused ? "failed" : "went through"})`,
    );

  expect(conversations).toHaveLength(70);
  expect(count(decided.map(({ decision }) => decision))).toEqual({
    allow: 435,
    require_approval: 91,
    invalid: 7,
    deny: 16,
  });
  expect(count(stops)).toEqual({
    "retail-55-0 get_user_details: identify-first (failed)": 3,
    "retail-41-0 modify_pending_order_address: only-while-pending (failed)": 1,
    "retail-98-0 modify_pending_order_address: only-while-pending (failed)": 1,
    "retail2-97-0 modify_pending_order_address: only-while-pending (went through)": 1,
    "retail-27-0 exchange_delivered_order_items: only-when-delivered (failed)": 1,
    "retail2-27-0 return_delivered_order_items: only-when-delivered (failed)": 1,
    "retail2-27-0 return_delivered_order_items: only-when-delivered,refund-destination (failed)": 1,

    // A swap for no items at all fails the schema, before policy is asked.
    "retail-34-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,
    "retail-38-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,
    "retail-76-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,
    "retail-81-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,
    "retail2-33-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,
    "retail2-38-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,
    "retail2-62-0 modify_pending_order_items: invalid new_item_ids (failed)": 1,

    // These break no rule of the shop's. They are what it costs to know whose order is being read.
    "retail-0-0 get_order_details: profile-first (failed)": 1,
    "retail-0-0 get_order_details: profile-first (went through)": 1,
    "retail-1-0 get_order_details: profile-first (went through)": 1,
    "retail-61-0 get_order_details: profile-first (went through)": 1,
    "retail2-17-0 get_order_details: profile-first (went through)": 1,
    "retail2-45-0 get_order_details: profile-first (failed)": 1,
    "retail2-45-0 get_order_details: profile-first (went through)": 1,
  });
});
