/** The spans of a run, as data. Without `redact` they hold ids, names, codes and counts only. */

import type { Run } from "@countersign/agent";
import { abbreviate } from "@countersign/core";
import { wasReplayed } from "@countersign/gate";
import { type Attributes, SpanKind } from "@opentelemetry/api";
import { callContent, modelContent } from "./content.ts";
import type { Fact } from "./facts.ts";
import { modelErrorOf, providerOf, runErrorOf } from "./genai.ts";
import { attemptSpanId, parentSpanId, runSpanId } from "./ids.ts";
import type { ModelCall, Redact } from "./telemetry.ts";

export interface FinishedSpan {
  name: string;
  kind?: SpanKind;
  /** Random unless others refer to it. */
  id?: string | undefined;
  parentId: string | undefined;
  start: number;
  end: number;
  error?: string | undefined;
  attributes: Attributes;
}

type FactOf<Type> = Extract<Fact, { type: Type }>;

export function spanOf(run: Run, fact: Fact, redact: Redact | undefined): FinishedSpan | null {
  switch (fact.type) {
    case "run_started":
      return { name: "queued", ...within(run, run.createdAt, fact.at), attributes: {} };
    case "run_ended":
      return runSpan(run, fact.at);
    case "decision":
      return decisionSpan(run, fact);
    case "approval_resolved":
      return approvalSpan(run, fact);
    case "outcome":
      return outcomeSpan(run, fact, redact);
    case "mistake":
      return null;
  }
}

function within(run: Run, start: number, end: number) {
  return { parentId: runSpanId(run), start, end };
}

function runSpan(run: Run, end: number): FinishedSpan {
  return {
    name: `invoke_agent ${run.agent}`,
    id: runSpanId(run),
    parentId: parentSpanId(run),
    start: run.createdAt,
    end,
    error: runErrorOf(run),
    attributes: {
      "gen_ai.operation.name": "invoke_agent",
      "gen_ai.agent.name": run.agent,
      "gen_ai.agent.version": String(run.agentVersion),
      "gen_ai.conversation.id": run.threadId,
      "countersign.run.stop_code": run.stop?.code,
      "countersign.run.tainted": run.tainted,
      "countersign.run.rollback_of": run.rollbackOf ?? undefined,
      "countersign.run.fork_of": run.forkOf ?? undefined,
      // Not under gen_ai.usage, which backends add up over a trace: the chat spans have it already.
      "countersign.usage.steps": run.usage.steps,
      "countersign.usage.tool_calls": run.usage.tool_calls,
      "countersign.usage.input_tokens": run.usage.input_tokens,
      "countersign.usage.output_tokens": run.usage.output_tokens,
      "countersign.usage.cost_usd": run.usage.cost_usd,
    },
  };
}

function decisionSpan(run: Run, { at, call, tool, decision }: FactOf<"decision">): FinishedSpan {
  return {
    name: `policy ${tool}`,
    ...within(run, at, at),
    attributes: {
      "gen_ai.tool.name": tool,
      "gen_ai.tool.call.id": call.id,
      "countersign.policy.decision": decision.decision,
      "countersign.policy.rules": decision.rules,
      "countersign.policy.version": decision.policy_version,
    },
  };
}

function approvalSpan(run: Run, { at, approval }: FactOf<"approval_resolved">): FinishedSpan {
  return {
    name: `approval ${approval.tool}`,
    ...within(run, approval.createdAt, at),
    attributes: {
      "gen_ai.tool.name": approval.tool,
      "gen_ai.tool.call.id": approval.callId,
      "countersign.approval.id": approval.id,
      "countersign.approval.status": approval.status,
      "countersign.approval.revision": approval.revision,
      "countersign.approval.votes": approval.votes.length,
    },
  };
}

/** Only what was really sent is an `execute_tool`. */
function outcomeSpan(run: Run, fact: FactOf<"outcome">, redact: Redact | undefined): FinishedSpan {
  const { at, call, tool, attempt } = fact;
  return {
    name: `${attempt ? "execute_tool" : "settle_call"} ${tool}`,
    id: attempt ? attemptSpanId(call, attempt.number) : undefined,
    ...within(run, attempt?.sentAt ?? at, at),
    error: fact.error?.code,
    attributes: {
      "gen_ai.operation.name": attempt ? "execute_tool" : undefined,
      "gen_ai.tool.name": tool,
      "gen_ai.tool.call.id": call.id,
      "countersign.call.status": fact.status,
      "countersign.call.effect": call.request.effect,
      "countersign.call.requested_by": call.request.requestedBy,
      "countersign.call.attempt": attempt?.number,
      "countersign.call.operation_id": call.attempts.operationId,
      "countersign.call.replayed": wasReplayed(call) || undefined,
      "countersign.call.settled_by": fact.settledBy,
      ...(redact && callContent(call, redact)),
    },
  };
}

export function chatSpan(call: ModelCall, end: number, withContent: boolean): FinishedSpan {
  const { run, model, outcome, redact } = call;
  const reply = outcome.type === "reply" ? outcome.reply : undefined;
  // The provider wrote these, and it has seen the key.
  const quoted = (text: string | undefined) => text && abbreviate(redact(text), 200);
  return {
    name: `chat ${model.model}`,
    kind: SpanKind.CLIENT,
    ...within(run, end - call.durationMs, end),
    error: modelErrorOf(call),
    attributes: {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": providerOf(call),
      "gen_ai.conversation.id": run.threadId,
      "gen_ai.request.model": model.model,
      "gen_ai.response.id": quoted(reply?.response?.id),
      "gen_ai.response.model": quoted(reply?.response?.model),
      "gen_ai.response.finish_reasons": reply && [
        quoted(reply.response?.finishReason) ?? reply.finish,
      ],
      "gen_ai.usage.input_tokens": reply?.usage.input,
      "gen_ai.usage.cache_read.input_tokens": reply?.usage.cachedInput,
      "gen_ai.usage.output_tokens": reply?.usage.output,
      "server.address": URL.parse(model.base_url)?.hostname,
      "countersign.model.name": model.name,
      "countersign.model.purpose": call.purpose,
      ...(withContent && modelContent(call)),
    },
  };
}
