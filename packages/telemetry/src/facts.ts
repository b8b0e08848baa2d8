/** Reads out of a committed change what spans and metrics both report. */
import type { Approval, Call, Change, Decision, Outcome, RunEvent } from "@countersign/core";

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

/** The fields of events' data that are read here. */
interface Data extends Omit<Decision, "message"> {
  tool_call_id?: string;
  approval_id?: string;
  tool?: string;
  attempt?: number;
  code?: string;
  replayed?: boolean;
  settled_by?: string;
  kind?: string;
  finish?: string;
  cause?: string;
}

const AFTER_SENDING = ["succeeded", "failed", "timed_out", "unknown", "cancelled", "interrupted"];
const REFUSED = ["invalid", "denied", "rejected", "expired"];

export function factsIn(change: Change): Fact[] {
  return change.records.events.flatMap((event) => factOf(event, change) ?? []);
}

/** An event's data holds ids, codes and counts only, so the plain parser loses nothing. */
function dataOf(event: RunEvent): Data {
  return JSON.parse(event.data);
}

function factOf(event: RunEvent, change: Change): Fact | null {
  const at = Date.parse(event.at);
  const mistake = (error: Failure): Fact => ({ type: "mistake", at, error });
  switch (event.type) {
    case "run.started":
      return { type: "run_started", at };
    case "run.completed":
    case "run.failed":
    case "run.cancelled":
      return { type: "run_ended", at };
    case "approval.resolved": {
      const { approval_id } = dataOf(event);
      const approval = change.state.approvals.findLast(({ id }) => id === approval_id);
      return approval ? { type: "approval_resolved", at, approval } : null;
    }
    case "model.replied": {
      const { kind, finish } = dataOf(event);
      const unreadable = kind === "discarded" && finish === "stop";
      return unreadable ? mistake({ class: "syntax", code: "invalid_format" }) : null;
    }
    case "model.failed":
      return dataOf(event).cause === "bad_call"
        ? mistake({ class: "schema", code: "invalid_arguments" })
        : null;
    case "verifier.failed":
      return mistake({ class: "verification", code: "verifier_failed" });
    default:
      return event.type.startsWith("tool_call.") ? callFactOf(event, at, change) : null;
  }
}

function callFactOf(event: RunEvent, at: number, change: Change): Fact | null {
  const status = event.type.slice("tool_call.".length);
  const isOutcome = AFTER_SENDING.includes(status) || REFUSED.includes(status);
  if (!isOutcome && status !== "decided") return null;
  const data = dataOf(event);
  const call = change.state.calls.findLast(({ id }) => id === data.tool_call_id);
  if (!call) return null;
  const tool = toolOf(call, change);
  if (!isOutcome) return { type: "decision", at, call, tool, decision: data };

  const endsAttempt = AFTER_SENDING.includes(status) && !data.settled_by && !data.replayed;
  return {
    type: "outcome",
    at,
    call,
    tool,
    status,
    error: errorOf(event, data),
    attempt: endsAttempt ? attemptBefore(event, call, change) : null,
    settledBy: data.settled_by,
  };
}

/** A call of a tool that does not exist ends in the commit that proposes it. */
function toolOf(call: Call, { records }: Change): string {
  const proposal = records.events.find(
    ({ seq, type }) => seq === call.proposedSeq && type === "tool_call.proposed",
  );
  return proposal ? (dataOf(proposal).tool ?? INVENTED_TOOL) : call.tool;
}

function errorOf({ type, content }: RunEvent, { code }: Data): Failure | undefined {
  if (type === "tool_call.interrupted") return { class: "execution", code: "interrupted" };
  if (!code || !content) return undefined;
  const { error } = JSON.parse(content.body) as Outcome;
  return error && { class: error.class, code };
}

function attemptBefore(end: RunEvent, call: Call, { records }: Change): Attempt | null {
  const resent = records.events.filter(
    (event) =>
      event.seq > end.seq &&
      event.type === "tool_call.started" &&
      dataOf(event).tool_call_id === call.id,
  ).length;
  const number = call.attempts - resent;
  if (number < 1) return null;
  return { number, sentAt: resent > 0 ? null : (call.sentAt ?? null) };
}
