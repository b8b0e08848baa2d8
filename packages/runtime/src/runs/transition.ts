/** One step of a run that a worker holds: apply what has happened, choose what starts, commit both. */
import {
  type Admission,
  admissionDue,
  apply,
  type Change,
  type Context,
  combine,
  type Input,
  isEmpty,
  next,
  noRecords,
  Problem,
  type RunState,
} from "@countersign/core";
import type { Commit, Loaded } from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import type { Committer } from "./committer.ts";
import type { Saved } from "./save.ts";

export interface Step {
  loaded: Loaded;
  ctx: Context;
  inputs: Input[];
  /** Some task is still under way, so the run cannot be let go. */
  busy: boolean;
  /** Start nothing, and hand the run back as soon as it is not busy. */
  leaving: boolean;
  /** A model or a tool has answered. */
  progressed: boolean;
  leaseMs: number;
}

export type Transition =
  | { type: "committed"; commit: Commit; saved: Saved | null }
  | { type: "refused" }
  /** The database did not answer, so the commit may or may not have happened. */
  | { type: "unclear"; commit: Commit; error: unknown };

export async function transition(
  runtime: Runtime,
  committer: Committer,
  step: Step,
): Promise<Transition> {
  const { loaded, ctx } = step;
  const change = advance(loaded.state, step.inputs, step);
  const request = admissionDue(change);
  let commit = commitOf(runtime, change, step);
  if (isIdle(commit, step) && !request) return { type: "committed", commit, saved: null };

  /** Replaces `commit`, since an unclear outcome must be looked up by what was really sent. */
  function decide(admission: Admission): Commit {
    const sends = { ...change, effects: change.effects.filter(({ type }) => type === "send") };
    const inputs: Input[] = [{ type: "admission", admission }];
    const admitted = advance(change.state, inputs, { ctx, leaving: false });
    commit = commitOf(runtime, combine(sends, admitted), step);
    return commit;
  }
  const appliedSignals = loaded.signals.map(({ id }) => id);
  try {
    const admitting = request && { request, decide };
    const saved = await committer({ commit, appliedSignals, admitting });
    return saved ? { type: "committed", commit, saved } : { type: "refused" };
  } catch (error) {
    return { type: "unclear", commit, error };
  }
}

function advance(
  state: RunState,
  inputs: Input[],
  { ctx, leaving }: Pick<Step, "ctx" | "leaving">,
): Change {
  let change: Change = { state, records: noRecords(), effects: [] };
  for (const input of inputs) {
    const applied = apply(change.state, input, ctx);
    if (applied instanceof Problem) throw applied;
    change = combine(change, applied);
  }
  return leaving ? change : combine(change, next(change.state, ctx));
}

function commitOf(
  runtime: Runtime,
  change: Change,
  { loaded, ctx, busy, leaving, progressed, leaseMs }: Step,
): Commit {
  const { endedAt, dueAt } = change.state.run;
  const release = endedAt !== null || (!busy && change.effects.length === 0);
  const sleepMs = leaving ? 0 : dueAt && dueAt - ctx.now;
  return {
    change,
    version: loaded.version,
    revision: ctx.live.revision,
    lease: {
      epoch: loaded.epoch,
      release,
      ms: release ? sleepMs : leaseMs,
      progressed: progressed || (release && !leaving),
    },
    seal: runtime.sealer.next({ run: loaded.state.run, seal: loaded.seal }, change),
  };
}

/** Nothing to record and nothing to send: the worker only goes on waiting, or asks the model. */
function isIdle({ change, lease }: Commit, { inputs }: Step): boolean {
  return inputs.length === 0 && isEmpty(change.records) && !lease?.release;
}
