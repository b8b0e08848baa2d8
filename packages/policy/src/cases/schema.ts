import {
  json,
  jsonObject,
  name,
  principalSchema,
  SEEN_IN,
  toolFields,
  verdict,
} from "@countersign/core";
import { z } from "zod";

const time = z.iso.datetime({ offset: true });

const pastCall = z.strictObject({
  tool: name,
  args: jsonObject.default({}),
  result: json.default(""),
  at: time.optional(),
});

const policyCase = z.strictObject({
  name: z.string().min(1).optional(),
  tool: name,
  arguments: jsonObject.default({}),
  principal: principalSchema.optional(),
  agent: name.optional(),
  seen_in: z.record(z.string(), z.enum(SEEN_IN)).default({}),
  tainted: z.boolean().default(false),
  metadata: jsonObject.default({}),
  calls: z.array(pastCall).default([]),
  now: time.optional(),
  /** By quota id: how much of it is gone before this call. */
  used: z.record(name, z.number().nonnegative()).default({}),
  /** A rule that fails also denies, but a case that expects `deny` should not pass by accident. */
  expect: z.enum([...verdict.options, "policy_error"]),
  rules: z.array(name).optional(),
});
export type PolicyCase = z.infer<typeof policyCase>;

export const casesFile = z.strictObject({
  config: z.string().min(1).optional(),
  principal: principalSchema.optional(),
  agent: name.optional(),
  /** Stands in for the tools of toolsets, which cannot be listed offline. */
  tools: z.record(name, toolFields.required({ effect: true })).default({}),
  cases: z.array(policyCase).min(1),
});
export type CasesFile = z.infer<typeof casesFile>;
