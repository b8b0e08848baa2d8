import { z } from "zod";
import { durationUpTo } from "../values/duration.ts";
import { httpUrl, jsonObject, label, name } from "../values/fields.ts";
import { credential, modelHeaders } from "./credentials.ts";

const usdPerMillion = z.number().nonnegative();

export const modelSchema = z.strictObject({
  base_url: httpUrl,
  model: label,
  api: z.enum(["chat_completions", "responses", "anthropic_messages"]).default("chat_completions"),
  api_key: credential.optional(),
  headers: modelHeaders.optional(),
  protocol: z.enum(["tools", "react", "json"]).default("tools"),
  stream: z.boolean().default(true),
  strict: z.enum(["auto", "off"]).default("auto"),
  params: jsonObject.optional().describe("Sent to the provider as they are"),
  context_window: z.int().min(256).optional().describe("In tokens"),
  price: z
    .strictObject({
      input: usdPerMillion,
      cached_input: usdPerMillion.optional(),
      output: usdPerMillion,
    })
    .optional()
    .describe("USD per million tokens"),
  timeout: durationUpTo("1h")
    .default("2m")
    .describe("How long the provider may stay silent, before its reply or within it"),
  retries: z.int().min(0).max(20).default(4),
  fallback: z.array(name).max(8).default([]),
});
export type Model = z.infer<typeof modelSchema>;
