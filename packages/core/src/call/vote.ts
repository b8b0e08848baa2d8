import type { Approver } from "../api/principal.ts";
import type { Tool } from "../config/tool.ts";
import type { Requirement } from "../ports/policy.ts";
import type { Ballot } from "../run/change.ts";
import type { Draft } from "../run/draft.ts";
import { seenIn } from "../thread/provenance.ts";
import { canonicalJson, type JsonObject } from "../values/json.ts";
import { invalidRequest, notFound, Problem, under } from "../values/problem.ts";
import { announceApproval, closeApproval, expiryOf, meets, qualifies } from "./approval.ts";
import { type Approval, type Call, failure } from "./call.ts";
import { finishCall } from "./finish.ts";
import { authorise, decide } from "./gate.ts";
import { findTool } from "./offer.ts";
import { prepare } from "./propose.ts";

export function recordVote(draft: Draft, ballot: Ballot): Problem | undefined {
  const found = draft.approvals.find(({ id }) => id === ballot.approvalId);
  if (!found) return notFound("approval");
  const refusal = refuse(draft, found, ballot);
  if (refusal) return refusal;
  const approval = ballot.arguments ? edit(draft, found, ballot, ballot.arguments) : found;
  if (approval instanceof Problem) return approval;
  castVote(draft, approval, ballot);
  return undefined;
}

function refuse(
  { run, ctx }: Draft,
  approval: Approval,
  { approver, revision }: Ballot,
): Problem | undefined {
  const lapsed =
    approval.status === "pending" && approval.expiresAt !== null && approval.expiresAt <= ctx.now;
  if (lapsed || approval.status !== "pending") {
    return new Problem(
      409,
      "approval_closed",
      `The approval is ${lapsed ? "expired" : approval.status}.`,
    );
  }
  if (
    !approval.requirements.some((requirement) => qualifies(approver, requirement, run.principal.id))
  ) {
    const asked = approval.requirements.map(
      ({ rule, roles, by }) => `${rule} (roles: ${roles.join(", ") || "any"}; by: ${by})`,
    );
    return new Problem(
      403,
      "approver_not_qualified",
      `This approver qualifies for none of: ${asked.join(", ")}.`,
    );
  }
  if (revision !== undefined && revision !== approval.revision) {
    const detail = `The approval is at revision ${approval.revision}, and the vote is for ${revision}. Read it again.`;
    return new Problem(409, "approval_changed", detail);
  }
  return undefined;
}

function castVote(draft: Draft, before: Approval, { approver, decision, comment }: Ballot): void {
  const vote = { approver, decision, comment: comment ?? null, at: draft.ctx.now };
  const others = before.votes.filter((other) => other.approver.id !== approver.id);
  const approval = draft.putApproval({ ...before, votes: [...others, vote] });
  const call = draft.call(approval.callId);
  const data = {
    approval_id: approval.id,
    tool_call_id: call.id,
    decision,
    revision: approval.revision,
  };
  draft.emit("approval.voted", data, { approver, comment });

  if (decision === "reject") {
    closeApproval(draft, call, "rejected");
    const message = `A person rejected this call.${comment ? ` Their comment: ${comment}` : ""}`;
    finishCall(draft, call, "rejected", failure("rejected", message));
  } else if (meets(approval.votes, approval.requirements, draft.run.principal.id)) {
    closeApproval(draft, call, "approved");
    draft.putCall({ ...call, status: "pending", wait: undefined });
  } else {
    announceApproval(draft, "approval.updated", approval);
  }
}

/** Puts new arguments through the gate. Earlier votes were for other arguments, so they lapse. */
function edit(
  draft: Draft,
  approval: Approval,
  { approver }: Ballot,
  given: JsonObject,
): Approval | Problem {
  const call = draft.call(approval.callId);
  const tool = findTool(draft, call.tool);
  if (!tool)
    return invalidRequest([
      { path: "arguments", message: "cannot be edited: the tool has been removed" },
    ]);
  const prepared = prepareEdit(draft, call, tool, given);
  if (prepared instanceof Problem) return prepared;
  const { args, claim } = prepared;
  if (canonicalJson(args) === canonicalJson(approval.arguments)) return approval;

  const edited = { ...call, arguments: args, claim, seenIn: seenIn(draft, args), edited: true };
  const ruling = authorise(draft, edited, tool);
  const { decision } = ruling;
  if (decision.decision === "deny") {
    return new Problem(
      403,
      "denied",
      `Policy denies the edited call. ${decision.message ?? ""}`.trim(),
    );
  }
  const requirements =
    ruling.requirements.length > 0 ? ruling.requirements : authorsVote(draft, approval, approver);
  const revision = approval.revision + 1;
  const expiresAt = expiryOf(requirements, draft.ctx.now, approval.expiresAt);
  const data = { approval_id: approval.id, tool_call_id: call.id, revision, requirements };
  const argumentsSeq = draft.emit("approval.edited", data, { approver, arguments: args });
  const wait = call.wait && { ...call.wait, dueAt: expiresAt };
  draft.putCall(decide(draft, { ...edited, argumentsSeq, wait }, decision));
  return {
    ...approval,
    arguments: args,
    seenIn: edited.seenIn,
    revision,
    requirements,
    message: decision.message,
    votes: [],
    expiresAt,
  };
}

function prepareEdit(draft: Draft, call: Call, tool: Tool, given: JsonObject) {
  const differs = (key: string) =>
    Object.hasOwn(given, key) && canonicalJson(given[key]) !== canonicalJson(call.arguments?.[key]);
  const bound = Object.keys(tool.bind ?? {}).filter(differs);
  if (bound.length > 0) {
    const message = "is bound, and cannot be edited";
    return invalidRequest(
      under(
        "arguments",
        bound.map((path) => ({ path, message })),
      ),
    );
  }
  const prepared = prepare(draft, call, tool, given);
  if (!("fault" in prepared)) return prepared;
  const errors = prepared.errors ?? [{ path: "", message: prepared.fault.error?.message ?? "" }];
  return invalidRequest(under("arguments", errors));
}

/** An edit into what the rules allow outright needs no vote but its author's. */
function authorsVote({ run }: Draft, approval: Approval, author: Approver): Requirement[] {
  return approval.requirements
    .filter((requirement) => qualifies(author, requirement, run.principal.id))
    .map((requirement) => ({ ...requirement, quorum: 1 }));
}
