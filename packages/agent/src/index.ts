export { apply } from "./run/apply.ts";
export type { Change, Effect, Input, SharedWrite, Signal } from "./run/change.ts";
export { combine, noRecords } from "./run/change.ts";
export { bodyOf, createRollback, createRun } from "./run/create.ts";
export { forkMessages } from "./run/fork.ts";
export { addUsage, DEFAULT_LIMITS, ownUsage, replaceLimits, tightenLimits } from "./run/limits.ts";
export { next } from "./run/next.ts";
export { presentMessage, presentRun } from "./run/present.ts";
export type {
  Copy,
  InitialMessages,
  Progress,
  Run,
  RunState,
  WorkflowPosition,
} from "./run/state.ts";
export { checkDue, isEmpty } from "./run/step.ts";
export type { Message } from "./thread/message.ts";
export { AUTHORS } from "./thread/message.ts";
