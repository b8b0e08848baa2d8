export * from "./api/config.ts";
export * from "./api/history.ts";
export * from "./api/policy.ts";
export * from "./api/principal.ts";
export * from "./api/requests.ts";
export * from "./api/resources.ts";
export * from "./api/stats.ts";
export * from "./api/tenants.ts";
export { type Content, type EventType, type RunEvent, sha256 } from "./audit/event.ts";
export * from "./audit/receipt.ts";
export { bindArguments } from "./call/arguments.ts";
export {
  type Approval,
  type Call,
  isInFlight,
  isOpen,
  mayHaveBeenSent,
  type Outcome,
  readArguments,
} from "./call/call.ts";
export { factsOf, knownWhenDecided, runFactsAt, toolFacts } from "./call/facts.ts";
export { undoKeyOf } from "./call/operation.ts";
export { READ_RESULT, readResultTool } from "./call/read-result.ts";
export { rulingOn, withQuotas } from "./call/ruling.ts";
export * from "./config/agent.ts";
export * from "./config/catalog.ts";
export * from "./config/credentials.ts";
export * from "./config/model.ts";
export * from "./config/policy.ts";
export * from "./config/price.ts";
export * from "./config/secret-origins.ts";
export * from "./config/tool.ts";
export * from "./config/webhook.ts";
export * from "./ports/model.ts";
export * from "./ports/policy.ts";
export * from "./ports/tool.ts";
export { apply } from "./run/apply.ts";
export * from "./run/change.ts";
export { bodyOf, createRollback, createRun, type NewRun } from "./run/create.ts";
export { forkOpening } from "./run/fork.ts";
export {
  addUsage,
  DEFAULT_LIMITS,
  NO_USAGE,
  ownUsage,
  replaceLimits,
  tightenLimits,
} from "./run/limits.ts";
export { next } from "./run/next.ts";
export * from "./run/present.ts";
export type * from "./run/state.ts";
export { admissionDue, isEmpty } from "./run/step.ts";
export { AUTHORS, type Message, type MessageBody } from "./thread/message.ts";
export { MAX_NESTED_PATHS, MAX_PATH_CHARS } from "./thread/provenance.ts";
export * from "./values/duration.ts";
export * from "./values/fields.ts";
export * from "./values/json.ts";
export * from "./values/problem.ts";
export * from "./values/text.ts";
export * from "./values/time.ts";
