/** Reads out of a committed change what spans and metrics both report. */

import type { Change } from "@countersign/agent";
import type { Decision, Outcome, RunEvent } from "@countersign/core";
import { type EventData, readEvent } from "@countersign/core";
import type { Approval, Call } from "@countersign/gate";

/** Stands for a name that a model invented, which is content, and would be an unbounded label. */
const INVENTED_TOOL = "(unknown)";

interface OfCall {
  call: Call;
  tool: string;
}

export interface Failure {
  class: string;
  code: string;
}

/** A request to a tool, from its sending to its reply, its timeout or the takeover of its run. */
interface Attempt {
  number: number;
  /** Null if the call has been sent again since, which overwrites the time. */
  sentAt: number | null;
}

export type Fact = { at: number } & (
  | { type: "run_started" | "run_ended" }
  | ({ type: "decision"; decision: Omit<Decision, "message"> } & OfCall)
  | { type: "approval_resolved"; approval: Approval }
  | ({
      type: "outcome";
      status: string;
      error: Failure | undefined;
      /** Null for a call that was not sent, and for an outcome that was learnt after the attempt. */
      attempt: Attempt | null;
      settledBy: string | undefined;
    } & OfCall)
  /** The model's mistake, outside any call. */
  | { type: "mistake"; error: Failure }
);

type OutcomeData = EventData<"tool_call.succeeded">;

const AFTER_SENDING = ["succeeded", "failed", "timed_out", "unknown", "cancelled", "interrupted"];
const REFUSED = ["invalid", "denied", "rejected", "expired"];

export function factsIn(change: Change): Fact[] {
  return change.records.events.flatMap((event) => factOf(event, change) ?? []);
}

function factOf(event: RunEvent, change: Change): Fact | null {
  const at = Date.parse(event.at);
  const mistake = (error: Failure): Fact => ({ type: "mistake", at, error });
  const { type, data } = readEvent(event);
  switch (type) {
    case "run.started":
      return { type: "run_started", at };
    case "run.completed":
    case "run.failed":
    case "run.cancelled":
      return { type: "run_ended", at };
    case "approval.resolved": {
      const approval = change.state.approvals.findLast(({ id }) => id === data.approval_id);
      return approval ? { type: "approval_resolved", at, approval } : null;
    }
    case "model.replied": {
      const unreadable = data.kind === "discarded" && data.finish === "stop";
      return unreadable ? mistake({ class: "syntax", code: "invalid_format" }) : null;
    }
    case "model.failed":
      return data.cause === "bad_call"
        ? mistake({ class: "schema", code: "invalid_arguments" })
        : null;
    case "verifier.failed":
      return mistake({ class: "verification", code: "verifier_failed" });
    case "tool_call.decided": {
      const about = ofCall(data.tool_call_id, change);
      return about && { type: "decision", at, ...about, decision: data };
    }
    default:
      return type.startsWith("tool_call.")
        ? outcomeFactOf(event, data as OutcomeData, change)
        : null;
  }
}

function outcomeFactOf(event: RunEvent, data: OutcomeData, change: Change): Fact | null {
  const status = event.type.slice("tool_call.".length);
  const isOutcome = AFTER_SENDING.includes(status) || REFUSED.includes(status);
  const about = isOutcome && ofCall(data.tool_call_id, change);
  if (!about) return null;
  const endsAttempt = AFTER_SENDING.includes(status) && !data.settled_by && !data.replayed;
  return {
    type: "outcome",
    at: Date.parse(event.at),
    ...about,
    status,
    error: errorOf(event, data),
    attempt: endsAttempt ? attemptBefore(event, about.call, change) : null,
    settledBy: data.settled_by,
  };
}

function ofCall(id: string, { state, records }: Change): OfCall | null {
  const call = state.calls.findLast((each) => each.id === id);
  if (!call) return null;
  // A call of a tool that does not exist ends in the commit that proposes it.
  const event = records.events.find(({ seq }) => seq === call.request.proposedSeq);
  const proposal = event && readEvent(event);
  const isInvented = proposal?.type === "tool_call.proposed" && proposal.data.tool === undefined;
  return { call, tool: isInvented ? INVENTED_TOOL : call.request.tool };
}

function errorOf({ type, content }: RunEvent, { code }: OutcomeData): Failure | undefined {
  if (type === "tool_call.interrupted") return { class: "execution", code: "interrupted" };
  if (!code || !content) return undefined;
  const { error } = JSON.parse(content.body) as Outcome;
  return error && { class: error.class, code };
}

function attemptBefore(end: RunEvent, call: Call, { records }: Change): Attempt | null {
  const resent = records.events
    .filter(({ seq, type }) => seq > end.seq && type === "tool_call.started")
    .map(readEvent)
    .filter(
      ({ type, data }) => type === "tool_call.started" && data.tool_call_id === call.id,
    ).length;
  const number = call.attempts.count - resent;
  if (number < 1) return null;
  return { number, sentAt: resent > 0 ? null : (call.attempts.sentAt ?? null) };
}
