/** An agent as a tool. Parent and child are runs of their own that speak only by signals. */
import type { ChildReport } from "../run/change.ts";
import { createRun } from "../run/create.ts";
import { type Draft, required } from "../run/draft.ts";
import { addUsage, DEFAULT_LIMITS, NO_USAGE, replaceLimits, tightenLimits } from "../run/limits.ts";
import { AUTHORS } from "../thread/message.ts";
import { labelsOf } from "../thread/provenance.ts";
import { stringifyJson } from "../values/json.ts";
import { type Call, failure, type Outcome } from "./call.ts";
import { leavesDoubt, markUnknown } from "./doubt.ts";
import { finishCall, shareOperation } from "./finish.ts";

export function createChild(draft: Draft, call: Call, name: string): NonNullable<Call["child"]> {
  const { run, ctx } = draft;
  const { tenantId, revision, principal, metadata, traceparent } = run;
  const agent = required(ctx.pinned.agents.get(name), `agent ${name}`);
  const value = call.arguments ?? {};
  const limits = replaceLimits(DEFAULT_LIMITS, {
    depth: draft.progress.limits.depth,
    ...agent.limits,
  });
  const change = createRun(
    {
      origin: {
        tenantId,
        threadId: ctx.newId("thread"),
        agent: name,
        agentVersion: agent.version,
        revision,
        principal,
        metadata,
        traceparent,
        parent: { runId: run.id, callId: call.id, rootId: run.parent?.rootId ?? run.id },
        depth: run.depth + 1,
      },
      input: { value, labels: labelsOf(draft, value) },
      opening: { author: AUTHORS.parent },
      limits: tightenLimits(limits, { depth: draft.progress.limits.depth }),
      tainted: run.tainted,
      restored: draft.progress.restored,
    },
    ctx,
  );
  draft.share({ type: "create_run", change });
  return { runId: change.state.run.id, usage: NO_USAGE };
}

export function cancelChild(draft: Draft, call: Call, message: string): void {
  if (!call.child) return;
  draft.share({ type: "signal", runId: call.child.runId, signal: { type: "cancel", message } });
}

export function reportToParent(draft: Draft): void {
  const { parent, waitingOn, usage, tainted } = draft.run;
  if (!parent) return;
  const outcome = draft.ended ? outcomeOf(draft) : null;
  const report = { callId: parent.callId, waitingOn, usage, tainted, outcome };
  draft.share({ type: "signal", runId: parent.runId, signal: { type: "child", report } });
}

function outcomeOf(draft: Draft): Outcome {
  const { output, stop } = draft.run;
  if (stop && stop.code !== "completed") {
    const message = `The agent stopped (${stop.code}): ${stop.message}`;
    return failure("tool_error", [message, ...writesOf(draft)].join(" "));
  }
  const result = typeof output === "string" ? output : stringifyJson(output);
  return { result, labels: labelsOf(draft, output) };
}

/** A parent that tries again must know what stands already. */
function writesOf({ calls }: Draft): string[] {
  const counts = new Map<string, number>();
  for (const { tool, effect, status } of calls) {
    if (effect !== "write" || (status !== "succeeded" && status !== "unknown")) continue;
    const kind = `${tool} (${status})`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const writes = [...counts].map(([kind, count]) => `${count} of ${kind}`);
  return writes.length > 0 ? [`Its writes before that: ${writes.join(", ")}.`] : [];
}

export function recordChildReport(draft: Draft, report: ChildReport): void {
  const { run, progress } = draft;
  // A child may report after its parent's thread has been erased.
  const known = draft.calls.find(({ id }) => id === report.callId);
  if (!known?.child) return;
  const added = addUsage(report.usage, known.child.usage, -1);
  run.usage = addUsage(run.usage, added);
  progress.childUsage = addUsage(progress.childUsage ?? NO_USAGE, added);
  const call = draft.putCall({ ...known, child: { ...known.child, usage: report.usage } });
  if (draft.ended) reportToParent(draft);
  if (call.wait?.type !== "child") return;

  if (!report.outcome) {
    shareOperation(
      draft,
      draft.putCall({ ...call, wait: { ...call.wait, outside: report.waitingOn } }),
    );
    return;
  }
  const { outcome, usage } = report;
  const reported = { ...call, trust: report.tainted ? "untrusted" : call.trust };
  // A child that failed half way may have done a part of the operation, so its key must not be freed.
  if (outcome.error && leavesDoubt(call) && usage.tool_calls > 0) {
    markUnknown(draft, reported, outcome.error.message);
  } else {
    finishCall(draft, reported, outcome.error ? "failed" : "succeeded", outcome);
  }
}
