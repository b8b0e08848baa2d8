import { name, principalSchema, supposedCall, toolFields, verdict } from "@countersign/core";
import { z } from "zod";

const policyCase = supposedCall.extend({
  name: z.string().min(1).optional(),
  principal: principalSchema.optional(),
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
