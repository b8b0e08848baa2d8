import {
  bodyOf,
  createRun,
  DEFAULT_LIMITS,
  forkMessages,
  type RunState,
  replaceLimits,
} from "@countersign/agent";
import { type ForkRequest, invalidField, Problem, type RunResource } from "@countersign/core";
import { selectEarlierRuns } from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import { newId } from "../../ids.ts";
import { stepContextOf } from "../../ports/step-context.ts";
import type { Runtime } from "../../runtime.ts";
import { checkTenantLimits, findAgent } from "./limits.ts";
import { refuseErased } from "./rollback.ts";
import { authorOf, type StartOptions, submitRun, traceOf } from "./start.ts";

/** The fork runs on the configuration as it is now, so that a mended agent can be tried on an old conversation. */
export function forkRun(
  runtime: Runtime,
  caller: Caller,
  id: string,
  request: ForkRequest,
  options: StartOptions,
): Promise<RunResource> {
  const { tenantId, configRevision: revision } = caller;
  return submitRun(runtime, caller, options, async ({ tx, load, insert }) => {
    await checkTenantLimits(tx, caller);
    // The lock makes an erasure either find this fork or come before it.
    const source = (await load(id)).state;
    const { run } = source;
    refuseErased(run);
    checkPoint(source, request.after_seq);
    const ctx = await stepContextOf(runtime, { tenantId, revision }, revision, tx);
    const agent = findAgent(ctx.pinned, request.agent ?? run.agent);
    const { input } = request;
    const { text, value, labels } = run.input;
    const initialMessages = forkMessages(source, {
      afterSeq: request.after_seq,
      earlierRuns: await selectEarlierRuns(tx, run),
      agent,
      hasInput: input !== undefined,
    });
    const change = createRun(
      {
        identity: {
          tenantId,
          threadId: newId("thread"),
          agent: agent.name,
          agentVersion: agent.version,
          revision,
          principal: run.principal,
          metadata: run.metadata,
          traceparent: traceOf(options.traceparent),
          forkOf: id,
        },
        input: input === undefined ? { text, value, labels } : bodyOf(input),
        initialMessages: {
          ...initialMessages,
          author: input === undefined ? null : authorOf(input),
        },
        limits: replaceLimits(DEFAULT_LIMITS, agent.limits),
        tainted: run.tainted,
        restored: run.progress.restored,
      },
      ctx,
    );
    await insert(change);
    return change;
  });
}

function checkPoint({ run, messages }: RunState, afterSeq: number): void {
  if (!messages.some(({ runId }) => runId === run.id)) {
    const reason = run.rollbackOf ? "is a rollback" : "has not started";
    throw new Problem(409, "run_not_forkable", `The run ${reason}, so it has no conversation.`);
  }
  if (afterSeq > run.seq) {
    const message = `must be at most ${run.seq}, the run's last event`;
    throw invalidField("after_seq", message);
  }
}
