/** The first half of the gate: parse and validate. A call that fails here is never authorised. */
import { fingerprint } from "../audit/event.ts";
import type { Tool } from "../config/tool.ts";
import type { Draft } from "../run/draft.ts";
import { seenIn } from "../thread/provenance.ts";
import { durationMs } from "../values/duration.ts";
import {
  ExactNumber,
  isJsonObject,
  type Json,
  type JsonObject,
  stringifyJson,
} from "../values/json.ts";
import { describeErrors, type FieldError } from "../values/problem.ts";
import { abbreviate } from "../values/text.ts";
import { bindArguments, evaluateAll } from "./arguments.ts";
import { type Call, type Claim, failure, type Outcome, readArguments } from "./call.ts";
import { runFacts } from "./facts.ts";
import { finishCall } from "./finish.ts";
import { findTool, offerOf } from "./offer.ts";
import { claimUndo } from "./operation.ts";

export type Proposal = Pick<Call, "tool" | "proposed" | "requestedBy"> &
  Partial<Pick<Call, "id" | "shownId" | "subject" | "opaque" | "undoes">> & {
    /** Why the call cannot run, if that is known already. */
    fault?: Outcome | undefined;
  };

type Prepared =
  { args: JsonObject; claim: Claim | undefined } | { fault: Outcome; errors?: FieldError[] };

/** Adds a call to the batch. */
export function propose(draft: Draft, proposal: Proposal): Call {
  const { requestedBy, proposed, opaque, subject, fault } = proposal;
  const id = proposal.id ?? draft.ctx.newId("call");
  const tool = usableTool(draft, proposal);
  const read = readArguments(proposed);
  const given = "value" in read ? read.value : null;
  let prepared: Prepared;
  if (fault) prepared = { fault };
  else if (!tool) prepared = { fault: unknownTool(draft, requestedBy) };
  else prepared = "fault" in read ? read : prepare(draft, proposal, tool, read.value);
  const args = "args" in prepared ? prepared.args : given;

  const seq = draft.emit(
    "tool_call.proposed",
    { tool_call_id: id, requested_by: requestedBy, subject, tool: tool && proposal.tool },
    { tool: proposal.tool, proposed, opaque, arguments: args === given ? undefined : args },
  );
  const executor = tool?.executor.type;
  const call = draft.putCall({
    id,
    tool: proposal.tool,
    requestedBy,
    subject,
    proposed,
    opaque,
    undoes: proposal.undoes,
    runId: draft.run.id,
    shownId: proposal.shownId ?? id,
    effect: requestedBy === "rollback" ? "write" : (tool?.effect ?? "read"),
    trust: tool?.trust ?? "trusted",
    vouches: executor !== "builtin" && executor !== "agent",
    arguments: args,
    seenIn: args && "args" in prepared ? seenIn(draft, args) : {},
    claim: "claim" in prepared ? prepared.claim : undefined,
    status: "pending",
    attempts: 0,
    outcome: null,
    createdAt: draft.ctx.now,
    proposedSeq: seq,
    argumentsSeq: seq,
    outcomeSeq: null,
    // Named from the start, because V8 is slow to copy an object and add fields to the copy.
    wait: undefined,
    decision: undefined,
    decided: undefined,
    operationId: undefined,
    sentAt: undefined,
    endedAt: undefined,
  });
  draft.progress.batch = [...draft.progress.batch, id];
  if (!("fault" in prepared)) return call;
  const status = prepared.fault.error?.class === "authorization" ? "denied" : "invalid";
  return finishCall(draft, call, status, prepared.fault);
}

/** Proposes a call whose arguments come from the tenant's expressions. */
export function proposeComputed(
  draft: Draft,
  proposal: Omit<Proposal, "proposed">,
  expressions: Record<string, string>,
  variables: Record<string, unknown>,
): Call {
  const computed = evaluateAll(draft.ctx.evaluate, expressions, variables);
  if ("error" in computed) {
    const fault = failure("invalid_arguments", computed.error);
    return propose(draft, { ...proposal, proposed: "{}", fault });
  }
  return propose(draft, { ...proposal, proposed: stringifyJson(computed.values) });
}

/** Binds and validates arguments, and names the operation that they make. Edits pass here too. */
export function prepare(
  draft: Draft,
  call: Pick<Call, "tool" | "requestedBy" | "subject" | "undoes">,
  tool: Tool,
  given: JsonObject,
): Prepared {
  const bound = bindArguments(draft.ctx, tool, given, runFacts(draft));
  if ("unbound" in bound) return { fault: failure("policy_error", bound.unbound) };
  if ("errors" in bound) {
    const { errors } = bound;
    const message = abbreviate(describeErrors(errors), 2000);
    return { fault: failure("invalid_arguments", message), errors };
  }
  const { args } = bound;
  const own = claimOperation(draft, call.tool, tool, args);
  if (call.requestedBy !== "rollback" || "fault" in own) return own;
  return { args, claim: claimUndo(call, own.claim) };
}

function claimOperation(draft: Draft, name: string, tool: Tool, args: JsonObject): Prepared {
  if (!tool.operation || tool.effect !== "write") return { args, claim: undefined };
  const { key, group = name, window } = tool.operation;
  const variables = { ...runFacts(draft), args };
  const parts = evaluateAll(draft.ctx.evaluate, Object.fromEntries(key.entries()), variables);
  if ("error" in parts) {
    return {
      fault: failure("policy_error", `Cannot work out the operation's key, part ${parts.error}`),
    };
  }
  if (Object.keys(parts.values).length < key.length) {
    return { fault: failure("policy_error", "A part of the operation's key has no value.") };
  }
  // 42 and "42" name one order to most systems, so they are one operation here.
  const values = Object.values(parts.values).map((value) =>
    isJsonObject(value) || Array.isArray(value) ? value : keyText(value),
  );
  return {
    args,
    claim: {
      key: fingerprint([draft.run.tenantId, group, values]),
      fingerprint: fingerprint([draft.run.tenantId, draft.run.principal.id, name, args]),
      windowMs: window === "forever" ? null : durationMs(window),
    },
  };
}

/** A long number keeps its spelling, so the zeros that may follow its point are dropped here. */
function keyText(value: Json): string {
  const text = String(value);
  return value instanceof ExactNumber && /^-?\d+\.\d+$/.test(text)
    ? text.replace(/\.?0{1,64}$/, "")
    : text;
}

/** A model may use only what it was offered; the tenant's own configuration may name any tool. */
function usableTool(
  draft: Draft,
  { tool, requestedBy }: Omit<Proposal, "fault">,
): Tool | undefined {
  const offered =
    requestedBy !== "model" || offerOf(draft).withReader.some(({ name }) => name === tool);
  return offered ? findTool(draft, tool) : undefined;
}

function unknownTool(draft: Draft, requestedBy: Call["requestedBy"]): Outcome {
  if (requestedBy !== "model") return failure("unknown_tool", "There is no such tool.");
  const names = offerOf(draft)
    .tools.map(({ name }) => name)
    .filter((name) => findTool(draft, name));
  return failure(
    "unknown_tool",
    `There is no such tool. You can use: ${abbreviate(names.join(", "), 4000) || "none"}.`,
  );
}
