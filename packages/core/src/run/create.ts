import type { MessageBody } from "../thread/message.ts";
import type { Json } from "../values/json.ts";
import type { Change, Context } from "./change.ts";
import { Draft } from "./draft.ts";
import { NO_USAGE } from "./limits.ts";
import type { Limits, Opening, Origin, Progress, Run } from "./state.ts";

type Links = "parent" | "depth" | "rollbackOf" | "forkOf";

export interface NewRun {
  origin: Omit<Origin, "id" | "createdAt" | Links> & Partial<Pick<Origin, Links>>;
  input: MessageBody;
  opening: Opening;
  limits: Limits;
  /** The thread that the run comes from holds untrusted content. */
  tainted?: boolean;
  /** The run that starts this one was open when a restored backup was taken. */
  restored?: boolean | undefined;
}

/** A queued run. It touches its thread only when it starts, since another run may be active there. */
export function createRun(
  { origin, input, opening, limits, tainted = false, restored }: NewRun,
  ctx: Context,
): Change {
  const id = ctx.newId("run");
  const run: Run = {
    parent: null,
    depth: 0,
    rollbackOf: null,
    forkOf: null,
    ...origin,
    id,
    createdAt: ctx.now,
    input,
    opening,
    status: "queued",
    waitingOn: [],
    dueAt: ctx.now,
    tainted,
    output: null,
    stop: null,
    usage: NO_USAGE,
    progress: { ...initialProgress(limits), restored },
    endedAt: null,
    seq: 0,
    head: id,
  };
  const draft = new Draft({ run, messages: [], calls: [], approvals: [], budget: null }, ctx);
  const facts = {
    tenant_id: run.tenantId,
    agent: run.agent,
    agent_version: run.agentVersion,
    parent_run_id: run.parent?.runId,
    rollback_of: run.rollbackOf ?? undefined,
    fork_of: run.forkOf ?? undefined,
    input_trust: opening.author?.trust,
    tainted,
  };
  const { threadId: thread_id, principal, metadata } = run;
  draft.emit("run.created", facts, { ...input, thread_id, principal, metadata });
  return draft.change();
}

export function initialProgress(limits: Limits): Progress {
  return {
    limits,
    spentMs: 0,
    runningSince: null,
    batch: [],
    batchCounted: false,
    answered: 0,
    asks: 0,
    replies: 0,
    model: 0,
    errors: {},
    recent: [],
  };
}

export function bodyOf(input: Json): MessageBody {
  return typeof input === "string" ? { text: input } : { value: input };
}

/** The run's input as expressions see it. */
export function inputOf({ input }: Run): Json {
  return input.text ?? input.value ?? null;
}

/** A run that undoes `run`, in its thread, by the tools as they are configured now. */
export function createRollback(run: Run, ctx: Context, restored?: boolean): Change {
  const { tenantId, threadId, agent, agentVersion, principal, metadata, traceparent } = run;
  const origin = { tenantId, threadId, agent, agentVersion, principal, metadata, traceparent };
  return createRun(
    {
      origin: { ...origin, revision: ctx.live.revision, rollbackOf: run.id },
      input: {},
      opening: { author: null },
      limits: run.progress.limits,
      restored,
    },
    ctx,
  );
}
