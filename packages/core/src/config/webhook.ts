import { z } from "zod";
import { httpUrl } from "../values/fields.ts";

export const webhookEventType = z.enum([
  "approval.requested",
  "approval.updated",
  "approval.resolved",
  "run.waiting",
  "run.completed",
  "run.failed",
  "run.cancelled",
  "tool_call.requested",
  "tool_call.outcome_unknown",
  "tool_call.outcome_changed",
]);
export type WebhookEventType = z.infer<typeof webhookEventType>;

export const webhookSchema = z.strictObject({
  url: httpUrl,
  events: z.array(webhookEventType).min(1),
});
export type Webhook = z.infer<typeof webhookSchema>;
