export { type Client, createClient } from "./client.ts";
export {
  ApiError,
  ConnectionError,
  CountersignError,
  type FieldError,
  SignatureError,
  ToolError,
} from "./errors.ts";
export type { EventOptions, LiveEvent, TextEvent } from "./events.ts";
export { ExactNumber, parseJson, stringifyJson } from "./json.ts";
export type { Listing, Page } from "./listing.ts";
export { type ServeOptions, serveTools } from "./serve-tools.ts";
export type { ClientOptions } from "./settings.ts";
export {
  type SignedRequest,
  verifyToolRequest,
  verifyWebhook,
  type WebhookEvent,
} from "./signature.ts";
export { type ClientTool, clientTool, type ToolContext } from "./tool.ts";
export type { RequestOptions } from "./transport.ts";
export type {
  Agent,
  Approval,
  Body,
  Caller,
  ConfigResult,
  Decision,
  Delivery,
  Key,
  Message,
  Model,
  Policy,
  Principal,
  Query,
  Receipt,
  Reply,
  Run,
  RunEvent,
  Schemas,
  Tenant,
  Thread,
  Tool,
  ToolCall,
} from "./types.ts";
export type { WaitOptions } from "./wait.ts";
