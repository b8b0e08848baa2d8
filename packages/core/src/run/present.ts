/** From the run's own records to what the API and webhooks show. */

import type {
  ApprovalResource,
  CallResource,
  MessageResource,
  Part,
  RelatedApproval,
  RunResource,
} from "../api/resources.ts";
import type { Approval, Call, CallError } from "../call/call.ts";
import type { Message, MessageBody } from "../thread/message.ts";
import { jsonOrText } from "../values/json.ts";
import { timeText } from "../values/time.ts";
import type { Origin, Run } from "./state.ts";

export type RunSummary = Origin &
  Pick<Run, "status" | "waitingOn" | "output" | "stop" | "usage" | "endedAt">;

const timeOrNull = (ms: number | null | undefined) => (ms == null ? null : timeText(ms));

export function presentRun(run: RunSummary): RunResource {
  return {
    id: run.id,
    thread_id: run.threadId,
    parent_run_id: run.parent?.runId ?? null,
    rollback_of: run.rollbackOf,
    fork_of: run.forkOf,
    agent: run.agent,
    agent_version: run.agentVersion,
    principal: run.principal,
    status: run.status,
    waiting_on: run.waitingOn,
    output: run.output,
    stop: run.stop,
    usage: run.usage,
    metadata: run.metadata,
    created_at: timeText(run.createdAt),
    ended_at: timeOrNull(run.endedAt),
  };
}

export function presentCall(call: Call): CallResource {
  return {
    id: call.id,
    run_id: call.runId,
    tool: call.tool,
    requested_by: call.requestedBy,
    arguments: call.arguments,
    proposed_arguments: jsonOrText(call.proposed),
    seen_in: call.seenIn,
    status: call.status,
    decision: call.decision ?? null,
    approval_id: call.approvalId ?? null,
    operation_id: call.operationId ?? null,
    child_run_id: call.child?.runId ?? null,
    replayed: call.replayed ?? false,
    copy_of: call.copyOf ?? null,
    held_by_restore: call.status === "unknown" && call.restore === "held",
    result: call.outcome?.result ?? null,
    error: call.outcome?.error ?? null,
    attempts: call.attempts,
    created_at: timeText(call.createdAt),
    sent_at: timeOrNull(call.sentAt),
    ended_at: timeOrNull(call.endedAt),
  };
}

export function presentApproval(
  approval: Approval,
  run: Origin,
  sameOperation: RelatedApproval[] = [],
): ApprovalResource {
  return {
    id: approval.id,
    run_id: run.id,
    thread_id: run.threadId,
    tool_call_id: approval.callId,
    agent: run.agent,
    tool: approval.tool,
    arguments: approval.arguments,
    revision: approval.revision,
    seen_in: approval.seenIn,
    principal: run.principal,
    rules: approval.requirements.map(({ rule }) => rule),
    message: approval.message,
    requirements: approval.requirements,
    repeats_edited: approval.repeatsEdited,
    same_operation: sameOperation,
    status: approval.status,
    votes: approval.votes.map((vote) => ({
      ...vote,
      revision: approval.revision,
      at: timeText(vote.at),
    })),
    created_at: timeText(approval.createdAt),
    expires_at: timeOrNull(approval.expiresAt),
    resolved_at: timeOrNull(approval.resolvedAt),
  };
}

export function presentMessage(message: Message): MessageResource {
  const { id, kind, source, authority, trust, body, callId } = message;
  return {
    id,
    run_id: message.runId,
    kind,
    source,
    authority,
    trust,
    content: partsOf(body),
    ...(kind === "document" && body.name !== undefined && { name: body.name }),
    ...(callId && { tool_call_id: callId }),
    created_at: timeText(message.createdAt),
  };
}

/** An error as the model reads it. */
export function errorText({ code, message }: CallError): string {
  return JSON.stringify({ error: { code, message } });
}

function partsOf(body: MessageBody): Part[] {
  if (body.error) return [{ type: "text", text: errorText(body.error) }];
  if (body.result !== undefined) return [{ type: "text", text: body.result }];
  if (body.value !== undefined) return [{ type: "json", value: body.value }];
  const calls = (body.calls ?? []).map((id): Part => ({ type: "tool_call", id }));
  return body.text ? [{ type: "text", text: body.text }, ...calls] : calls;
}
