import type { Approver } from "../api/principal.ts";
import type { WebhookEventType } from "../config/webhook.ts";
import type { Requirement } from "../ports/policy.ts";
import { type Draft, required } from "../run/draft.ts";
import { presentApproval } from "../run/present.ts";
import { durationMs } from "../values/duration.ts";
import { canonicalJson } from "../values/json.ts";
import { type Approval, type Call, readArguments, type Vote } from "./call.ts";

export function qualifies(
  approver: Approver,
  { roles, by }: Requirement,
  requesterId: string,
): boolean {
  const isRequester = approver.id === requesterId;
  if (by === (isRequester ? "others" : "requester")) return false;
  return roles.length === 0 || roles.some((role) => approver.roles.includes(role));
}

export function meets(votes: Vote[], requirements: Requirement[], requesterId: string): boolean {
  return requirements.every((requirement) => {
    const counted = votes.filter(
      ({ decision, approver }) =>
        decision === "approve" && qualifies(approver, requirement, requesterId),
    );
    return new Set(counted.map(({ approver }) => approver.id)).size >= requirement.quorum;
  });
}

function approvalOf(draft: Draft, call: Call): Approval | undefined {
  return draft.approvals.find(({ id }) => id === call.approvalId);
}

/** Whether the votes cast for a call satisfy what policy asks at this moment. */
export function isApproved(draft: Draft, call: Call, requirements: Requirement[]): boolean {
  if (requirements.length === 0) return true;
  const approval = approvalOf(draft, call);
  return (
    approval?.status === "approved" && meets(approval.votes, requirements, draft.run.principal.id)
  );
}

/** When the first of these requirements lapses, counting from `now`, and at `latest` if it is given. */
export function expiryOf(
  requirements: Requirement[],
  now: number,
  latest: number | null = null,
): number | null {
  const times = requirements.flatMap(({ expires_in }) =>
    expires_in === "never" ? [] : now + durationMs(expires_in),
  );
  const first = Math.min(...times, latest ?? Infinity);
  return first === Infinity ? null : first;
}

export function openApproval(draft: Draft, call: Call, requirements: Requirement[]): void {
  const { ctx } = draft;
  const approval = draft.putApproval({
    id: ctx.newId("apr"),
    callId: call.id,
    tool: call.tool,
    arguments: call.arguments ?? {},
    seenIn: call.seenIn,
    revision: 1,
    requirements,
    message: call.decision?.message ?? null,
    repeatsEdited: repeatsEdited(draft, call),
    status: "pending",
    votes: [],
    createdAt: ctx.now,
    expiresAt: expiryOf(requirements, ctx.now),
    resolvedAt: null,
  });
  const { id, expiresAt } = approval;
  const wait = {
    type: "approval" as const,
    dueAt: expiresAt,
    outside: [{ type: "approval" as const, id }],
  };
  draft.putCall({ ...call, status: "awaiting_approval", approvalId: id, wait });
  draft.emit("approval.requested", {
    approval_id: id,
    tool_call_id: call.id,
    requirements,
    repeats_edited: approval.repeatsEdited,
  });
  announceApproval(draft, "approval.requested", approval);
}

export function closeApproval(
  draft: Draft,
  call: Call,
  status: Exclude<Approval["status"], "pending">,
): Approval {
  const open = required(approvalOf(draft, call), "the approval of a waiting call");
  const approval = draft.putApproval({ ...open, status, resolvedAt: draft.ctx.now });
  draft.emit("approval.resolved", { approval_id: approval.id, tool_call_id: call.id, status });
  announceApproval(draft, "approval.resolved", approval);
  return approval;
}

export function announceApproval(draft: Draft, event: WebhookEventType, approval: Approval): void {
  draft.announce(event, () => presentApproval(approval, draft.run), approval.id);
}

function repeatsEdited({ calls }: Draft, call: Call): boolean {
  const proposal = (of: Call) => canonicalJson(readArguments(of.proposed));
  return calls.some(
    (other) =>
      other.edited &&
      other.id !== call.id &&
      other.tool === call.tool &&
      proposal(other) === proposal(call),
  );
}
