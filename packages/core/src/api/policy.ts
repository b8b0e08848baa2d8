/** Trying a policy without running anything. */
import { z } from "zod";
import { policySchema } from "../config/policy.ts";
import { SEEN_IN } from "../ports/policy.ts";
import { json, jsonObject, name, timestamp } from "../values/fields.ts";
import { principalSchema } from "./principal.ts";
import { decisionResource } from "./resources.ts";

const time = z.iso.datetime({ offset: true });

const pastCall = z.strictObject({
  tool: name,
  args: jsonObject.default({}),
  result: json.default(""),
  at: time.optional(),
});

/** A call that nobody made, and the facts to suppose about it. */
export const supposedCall = z.strictObject({
  tool: name,
  arguments: jsonObject.default({}),
  principal: principalSchema,
  agent: name.optional().describe("By default the tenant's only agent, if it has just one"),
  seen_in: z
    .record(z.string(), z.enum(SEEN_IN))
    .default({})
    .describe("By argument or dotted path. By default `model`, and `user` for a bound argument"),
  tainted: z.boolean().default(false),
  metadata: jsonObject.default({}),
  calls: z.array(pastCall).max(1000).default([]).describe("The thread's succeeded calls"),
  now: time.optional(),
});
export type SupposedCall = z.infer<typeof supposedCall>;

export const evaluateRequest = supposedCall.extend({
  policy: policySchema.optional().describe("Decides in place of the current policy, as version 0"),
});
export type EvaluateRequest = z.infer<typeof evaluateRequest>;

export const backtestRequest = z.strictObject({
  policy: policySchema,
  since: time.optional(),
  limit: z.int().min(1).max(100_000).default(10_000).describe("The most calls to look at"),
  cursor: z.string().max(4096).optional().describe("The `next_cursor` of a backtest to continue"),
});
export type BacktestRequest = z.infer<typeof backtestRequest>;

export const backtestResult = z
  .object({
    evaluated: z.int(),
    changed: z.array(
      z.object({
        tool_call_id: z.string(),
        run_id: z.string(),
        tool: z.string(),
        arguments: jsonObject,
        decided_at: timestamp,
        before: decisionResource,
        after: decisionResource,
      }),
    ),
    complete: z.boolean().describe("False if it stopped short of the oldest call"),
    next_cursor: z.string().nullable(),
  })
  .meta({ id: "Backtest" });
export type BacktestResult = z.infer<typeof backtestResult>;
