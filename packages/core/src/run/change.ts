/** What goes into the run's rules, and what comes out. */
import type { Approver } from "../api/principal.ts";
import type { OutsideWait, Usage } from "../api/resources.ts";
import type { RunEvent } from "../audit/event.ts";
import type { Approval, Call, Outcome } from "../call/call.ts";
import type { LimitsInput } from "../config/agent.ts";
import type { Catalog, Versioned } from "../config/catalog.ts";
import type { Model } from "../config/model.ts";
import type { Tool } from "../config/tool.ts";
import type { WebhookEventType } from "../config/webhook.ts";
import type { ModelOutcome, Prompt } from "../ports/model.ts";
import type { Authorise, Evaluate, QuotaDraw } from "../ports/policy.ts";
import type { ToolOutcome, Validate } from "../ports/tool.ts";
import type { Message } from "../thread/message.ts";
import type { JsonObject } from "../values/json.ts";
import type { RunState, Stop } from "./state.ts";

/** Everything from outside that the rules may use. All of it is synchronous. */
export interface Context {
  now: number;
  newId(prefix: string): string;
  newSalt(): string;
  pinned: Catalog;
  live: Catalog;
  validate: Validate;
  evaluate: Evaluate;
  /** By the live policy. */
  authorise: Authorise;
}

/** A business operation, shared by all of a tenant's runs. */
export interface Operation {
  key: string;
  id: string;
  status: "open" | "succeeded";
  runId: string;
  callId: string;
  fingerprint: string;
  waitingOn: OutsideWait[];
  /** The event whose content is its result, once it has succeeded. */
  resultSeq: number | null;
  /** How long it holds the key after it has succeeded; null for ever. */
  windowMs: number | null;
}

/** What a call must know of other runs before it is sent. */
export interface AdmitRequest {
  callId: string;
  key: string | null;
  /** If this key has a holder, that one counts instead. */
  undoKey?: string | undefined;
  draws: QuotaDraw[];
  policyVersion: number;
}

/** A stored result, and how far it may be trusted: that can be less than its tool says. */
type Replayable = { result: string | null } & Pick<Call, "trust" | "vouches">;

/** Read under locks that are held until the change it leads to is committed. */
export interface Admission extends AdmitRequest {
  /** Who holds the key. `result` is null unless it succeeded and has not been erased. */
  holder: (Omit<Operation, "runId" | "resultSeq" | "windowMs"> & Replayable) | null;
  /** The quotas that this call would cross. */
  crossed: string[];
}

export interface ChildReport {
  callId: string;
  waitingOn: OutsideWait[];
  usage: Usage;
  tainted: boolean;
  /** Set once the child has ended. */
  outcome: Outcome | null;
}

/** What one run tells another, by a row written in its own commit. */
export type Signal =
  | { type: "cancel"; message: string }
  | { type: "child"; report: ChildReport }
  /** An operation, or an earlier call of the thread, has changed. */
  | { type: "recheck" }
  /** The database has been restored from a backup in which the run was open. */
  | { type: "restored" };

export interface Ballot {
  approvalId: string;
  decision: "approve" | "reject";
  approver: Approver;
  revision?: number | undefined;
  comment?: string | undefined;
  arguments?: JsonObject | undefined;
}

export type Input =
  | Signal
  | { type: "model"; ask: number; outcome: ModelOutcome; durationMs: number }
  | { type: "summary"; ask: number; outcome: ModelOutcome }
  | { type: "attempt"; callId: string; attempt: number; outcome: ToolOutcome }
  /** The call is recorded as sent, but no living worker waits for its reply. */
  | { type: "lost"; callId: string }
  | { type: "admission"; admission: Admission }
  | { type: "sent_writes"; calls: Call[] }
  | { type: "vote"; ballot: Ballot }
  | { type: "client_result"; callId: string; outcome: ToolOutcome }
  | {
      type: "resolve";
      callId: string;
      succeeded: boolean;
      result?: string | undefined;
      approver: Approver;
    }
  | { type: "release"; callId: string; approver: Approver }
  | { type: "resume"; limits: LimitsInput }
  | { type: "abort"; stop: Stop }
  | { type: "erase" };

/**
 * Work to start once the records are committed. `send` is given once, with the intent that covers it.
 * The others change nothing outside, and are given again for as long as they are needed.
 */
export type Effect =
  | { type: "send"; call: Call; tool: Tool }
  | { type: "ask" | "summarise"; ask: number; model: Versioned<Model>; prompt: Prompt }
  | { type: "admit"; request: AdmitRequest }
  | { type: "list_sent_writes"; runId: string };

/** Records that touch what runs share. A commit with any of them needs a transaction. */
export type SharedRecord =
  | { type: "operation"; operation: Operation }
  | { type: "free_operation"; key: string; id: string }
  | { type: "await_operation"; key: string }
  | { type: "reserve"; callId: string; draws: QuotaDraw[] }
  | { type: "release"; callId: string; released: boolean }
  | { type: "signal"; runId: string; signal: Signal }
  | { type: "signal_thread" }
  | { type: "create_run"; change: Change }
  | {
      type: "webhook";
      webhooks: string[];
      event: WebhookEventType;
      data: object;
      /** `data` is this approval, whose `same_operation` only the store can fill in. */
      approvalId?: string | undefined;
    };

export interface Records {
  events: RunEvent[];
  messages: Message[];
  calls: Call[];
  approvals: Approval[];
  shared: SharedRecord[];
  /** What the run's own model calls cost in this change. */
  costUsd: number;
}

export interface Change {
  state: RunState;
  records: Records;
  effects: Effect[];
}

/** Two changes in a row, as one commit. */
export function combine(first: Change, second: Change): Change {
  const [a, b] = [first.records, second.records];
  return {
    state: second.state,
    records: {
      events: a.events.concat(b.events),
      messages: a.messages.concat(b.messages),
      calls: latest(a.calls, b.calls),
      approvals: latest(a.approvals, b.approvals),
      shared: a.shared.concat(b.shared),
      costUsd: a.costUsd + b.costUsd,
    },
    effects: first.effects.concat(second.effects),
  };
}

export function noRecords(): Records {
  return { events: [], messages: [], calls: [], approvals: [], shared: [], costUsd: 0 };
}

function latest<Row extends { id: string }>(earlier: Row[], later: Row[]): Row[] {
  return earlier.filter((row) => !later.some(({ id }) => id === row.id)).concat(later);
}
