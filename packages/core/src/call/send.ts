import { sha256 } from "../audit/event.ts";
import { type Tool, toolTimeoutMs } from "../config/tool.ts";
import type { Draft } from "../run/draft.ts";
import { presentCall } from "../run/present.ts";
import { pageChars } from "../thread/window.ts";
import { type Call, failure } from "./call.ts";
import { createChild } from "./child.ts";
import { finishCall, setReleased, shareOperation } from "./finish.ts";
import { findShown, readResult, readResultTool } from "./read-result.ts";
import { holdForRelease, needsRelease } from "./restore.ts";

/** Stores the intent to make an authorised call. Nothing leaves before this is committed. */
export function send(draft: Draft, call: Call, tool: Tool): void {
  const { executor } = tool;
  const timeoutMs = toolTimeoutMs(tool);
  const dueAt = timeoutMs === null ? null : draft.ctx.now + timeoutMs;

  if (tool === readResultTool) {
    answerFromThread(draft, call);
  } else if (executor.type !== "agent" && needsRelease(draft, call)) {
    holdForRelease(draft, { ...call, operationId: operationIdOf(call) });
  } else if (executor.type === "client") {
    const outside = [{ type: "client_tool", id: call.id } as const];
    const started = begin(draft, { ...call, wait: { type: "client_tool", dueAt, outside } });
    draft.announce("tool_call.requested", () => presentCall(started));
  } else if (executor.type !== "agent") {
    draft.effects.push({ type: "send", call: begin(draft, { ...call, wait: undefined }), tool });
  } else if (draft.run.depth >= draft.progress.limits.depth) {
    const message = `Agents may be nested at most ${draft.progress.limits.depth} deep.`;
    setReleased(draft, call, true);
    finishCall(draft, call, "failed", failure("depth_limit", message));
  } else {
    const child = createChild(draft, call, executor.agent);
    begin(draft, { ...call, child, wait: { type: "child", dueAt, outside: [] } });
  }
}

/** A write's Idempotency-Key. It follows from the call's id, so it is the same for every attempt and after a restore. */
function operationIdOf({ id, effect, operationId }: Call): string | undefined {
  return effect === "write" ? (operationId ?? `op_${sha256(id).slice(0, 32)}`) : undefined;
}

function begin(draft: Draft, call: Call): Call {
  const { ctx } = draft;
  const operationId = operationIdOf(call);
  const attempts = call.attempts + 1;
  draft.emit("tool_call.started", {
    tool_call_id: call.id,
    attempt: attempts,
    operation_id: operationId,
    approval_id: call.approvalId,
    child_run_id: call.child?.runId,
  });
  const started = draft.putCall({
    ...call,
    status: "running",
    operationId,
    attempts,
    sentAt: ctx.now,
    outcome: null,
    outcomeSeq: null,
  });
  shareOperation(draft, started);
  return started;
}

function answerFromThread(draft: Draft, call: Call): void {
  const args = call.arguments ?? {};
  const source = findShown(draft.calls, args.call_id);
  const outcome = readResult(source, args, pageChars(draft, source));
  const started = begin(draft, { ...call, vouches: false, trust: source?.trust ?? "trusted" });
  finishCall(draft, started, outcome.error ? "failed" : "succeeded", outcome);
}
