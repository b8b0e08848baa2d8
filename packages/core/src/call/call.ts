import type { Approver } from "../api/principal.ts";
import type {
  ApprovalResource,
  CallResource,
  CallStatus,
  OutsideWait,
  Usage,
} from "../api/resources.ts";
import type { Trust } from "../config/tool.ts";
import type { Opaque } from "../ports/model.ts";
import type { Decision, Requirement, SeenIn } from "../ports/policy.ts";
import { isJsonObject, type JsonObject, tryParseJson } from "../values/json.ts";

const ERROR_CLASSES = {
  invalid_json: "syntax",
  invalid_format: "syntax",
  unknown_tool: "schema",
  invalid_arguments: "schema",
  denied: "authorization",
  policy_error: "authorization",
  quota_exceeded: "authorization",
  rejected: "authorization",
  approval_expired: "authorization",
  credential_missing: "authorization",
  tool_error: "execution",
  unreachable: "execution",
  timeout: "execution",
  operation_conflict: "execution",
  depth_limit: "execution",
  cancelled: "execution",
  outcome_unknown: "execution",
} as const;

export type ErrorCode = keyof typeof ERROR_CLASSES;
export type ErrorClass = (typeof ERROR_CLASSES)[ErrorCode] | "verification";

export interface CallError {
  class: (typeof ERROR_CLASSES)[ErrorCode];
  code: ErrorCode;
  message: string;
}

/** Values that cross between a parent and a child, under the label they had where they came from. */
export type Labels = Partial<Record<Exclude<SeenIn, "model">, string[]>>;

/** Holds `result` or `error`. */
export interface Outcome {
  result?: string;
  error?: CallError;
  labels?: Labels;
}

export function failure(code: ErrorCode, message: string): Outcome {
  return { error: { class: ERROR_CLASSES[code], code, message } };
}

/** Whether an outcome may hold words that the tool wrote, and not only the service's own. */
export function quotesTool({ error }: Outcome): boolean {
  return !error || error.code === "tool_error" || error.code === "outcome_unknown";
}

/** The one way in which a call stands still. */
interface Wait {
  type: "approval" | "client_tool" | "child" | "operation" | "backoff" | "reconcile" | "person";
  dueAt: number | null;
  /** Who outside the service must act, if anyone. */
  outside: OutsideWait[];
}

/** Set once nobody knows whether a write took place, and kept after it is settled. */
interface Doubt {
  /** When the last attempt was given up. */
  since: number;
  /** The run ended under the write; the request itself never failed. */
  abandoned: boolean;
  /** A person has been asked. */
  announced: boolean;
}

/** A write's claim on a business operation. */
export interface Claim {
  key: string;
  /** Equal for the same principal, tool and arguments. */
  fingerprint: string;
  windowMs: number | null;
  /** For a compensation whose tool has a key of its own: the key of undoing that one write. */
  undoKey?: string | undefined;
}

/** The keys that a claim holds, from its first attempt on. A write stays undone for ever. */
export function keysHeld({ key, windowMs, undoKey }: Claim): Pick<Claim, "key" | "windowMs">[] {
  return [{ key, windowMs }, ...(undoKey ? [{ key: undoKey, windowMs: null }] : [])];
}

/** One call of one tool, whoever requested it. */
export interface Call {
  id: string;
  runId: string;
  /** The id that the model knows it by. */
  shownId: string;
  tool: string;
  requestedBy: CallResource["requested_by"];
  /** The workflow step or verifier that made it, or the call that it reconciles or undoes. */
  subject?: string | undefined;
  effect: "read" | "write";
  trust: Trust;
  /** False for built-ins and children, whose results are made of what a model wrote. */
  vouches: boolean;
  proposed: string;
  arguments: JsonObject | null;
  opaque?: Opaque | undefined;
  seenIn: Record<string, SeenIn>;
  status: CallStatus;
  wait?: Wait | undefined;
  decision?: Decision | undefined;
  /** For a backtest: when it was decided, the taint then, and what the rules said before quotas. */
  decided?:
    | { at: number; seq: number; tainted: boolean; byRules: Decision["decision"] }
    | undefined;
  approvalId?: string | undefined;
  /** It was looked at for approval while earlier calls held it back. */
  screened?: boolean | undefined;
  edited?: boolean | undefined;
  claim?: Claim | undefined;
  /** For a compensation: the tool of the write that it undoes, and the operation that it frees. */
  undoes?: { tool: string; operation: { key: string; id: string } | null } | undefined;
  operationId?: string | undefined;
  /** An identical call whose outcome this one awaits or repeats. */
  twinId?: string | undefined;
  /** The call, of any run, whose operation it last waited for. */
  heldBehind?: string | undefined;
  /** It has drawn on a quota. */
  reserved?: boolean | undefined;
  child?: { runId: string; usage: Usage } | undefined;
  doubt?: Doubt | undefined;
  /** Taken over from the thread that this one was forked from. */
  copied?: boolean | undefined;
  /** The call that it was copied from. A copy stored in format 1 lacks it if that call was gone by the upgrade. */
  copyOf?: string | undefined;
  /** For a write of a restored run: it waits for a person, has been released by one, or has been sent since. */
  restore?: "held" | "released" | "sent" | undefined;
  replayed?: boolean | undefined;
  attempts: number;
  outcome: Outcome | null;
  createdAt: number;
  sentAt?: number | undefined;
  endedAt?: number | undefined;
  /** The events whose content holds the proposal, the arguments and the outcome. */
  proposedSeq: number;
  argumentsSeq: number;
  outcomeSeq: number | null;
}

export interface Vote {
  approver: Approver;
  decision: "approve" | "reject";
  comment: string | null;
  at: number;
}

export interface Approval {
  id: string;
  callId: string;
  tool: string;
  arguments: JsonObject;
  seenIn: Record<string, SeenIn>;
  revision: number;
  requirements: Requirement[];
  message: string | null;
  repeatsEdited: boolean;
  status: ApprovalResource["status"];
  /** On the present revision only. */
  votes: Vote[];
  createdAt: number;
  expiresAt: number | null;
  resolvedAt: number | null;
}

const OPEN: readonly CallStatus[] = ["pending", "awaiting_approval", "running", "unknown"];

export function isOpen(call: Call): boolean {
  return OPEN.includes(call.status);
}

/** Reads a model's argument text. Blank and `null` mean no arguments; nothing else is repaired. */
export function readArguments(text: string): { value: JsonObject } | { fault: Outcome } {
  if (text.trim() === "") return { value: {} };
  const parsed = tryParseJson(text);
  // The parser's own message quotes the text, which the model must not be shown again.
  if (!parsed.ok) {
    return {
      fault: failure("invalid_json", "The arguments were not valid JSON. Send one JSON object."),
    };
  }
  if (parsed.value === null) return { value: {} };
  if (isJsonObject(parsed.value)) return { value: parsed.value };
  const inner = typeof parsed.value === "string" ? tryParseJson(parsed.value) : null;
  if (inner?.ok && isJsonObject(inner.value)) return { value: inner.value };
  return { fault: failure("invalid_arguments", "The arguments must be a JSON object.") };
}

/** A write that a restore holds counts too: it may have been sent after the backup was taken. */
export function mayHaveBeenSent({ attempts, doubt, copied }: Call): boolean {
  return attempts > 0 || (doubt !== undefined && !copied);
}

/** Sent by a worker, which now waits for the reply. */
export function isInFlight(call: Call): boolean {
  return call.status === "running" && !call.wait;
}
