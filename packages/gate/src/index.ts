export { advance, type CallInput, canProceed } from "./advance.ts";
export { bindArguments, readArguments } from "./arguments.ts";
export * from "./call.ts";
export type {
  CallChange,
  GateRequest,
  GateWrite,
  KeyAndQuotaCheck,
  KeyAndQuotaResult,
  KeyOwner,
  Operation,
  WebhookEvent,
} from "./change.ts";
export type { ChildReport } from "./child.ts";
export type * from "./context.ts";
export { undoKeyOf } from "./operation-key.ts";
export * from "./outcome.ts";
export * from "./policy-input.ts";
export * from "./policy-result.ts";
export * from "./present.ts";
export { computeProposal, propose } from "./propose.ts";
export { READ_RESULT, readResultTool } from "./tools.ts";
export type { VoteInput } from "./vote.ts";
