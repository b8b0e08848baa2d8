import { durationMs, type LimitsInput, type Usage } from "@countersign/core";
import type { ChangeBuilder } from "./builder.ts";
import type { Limits, Stop } from "./state.ts";

export const DEFAULT_LIMITS: Limits = {
  steps: 50,
  tool_calls: 200,
  tokens: null,
  cost_usd: null,
  timeMs: durationMs("30m"),
  errors: { syntax: 3, schema: 3, authorization: 3, execution: 5, verification: 3 },
  repeats: 4,
  depth: 4,
};

export function replaceLimits(limits: Limits, given: LimitsInput = {}): Limits {
  return mergeLimits(limits, given, (_, next) => next);
}

export function tightenLimits(limits: Limits, given: LimitsInput = {}): Limits {
  return mergeLimits(limits, given, Math.min);
}

function mergeLimits(
  limits: Limits,
  given: LimitsInput,
  choose: (old: number, next: number) => number,
): Limits {
  const merge = <Old extends number | null>(old: Old, next: number | undefined) =>
    next === undefined ? old : choose(old ?? next, next);
  const { errors } = limits;
  return {
    steps: merge(limits.steps, given.steps),
    tool_calls: merge(limits.tool_calls, given.tool_calls),
    tokens: merge(limits.tokens, given.tokens),
    cost_usd: merge(limits.cost_usd, given.cost_usd),
    timeMs: merge(limits.timeMs, given.time === undefined ? undefined : durationMs(given.time)),
    errors: {
      syntax: merge(errors.syntax, given.errors?.syntax),
      schema: merge(errors.schema, given.errors?.schema),
      authorization: merge(errors.authorization, given.errors?.authorization),
      execution: merge(errors.execution, given.errors?.execution),
      verification: merge(errors.verification, given.errors?.verification),
    },
    repeats: merge(limits.repeats, given.repeats),
    depth: merge(limits.depth, given.depth),
  };
}

export function addUsage(a: Usage, b: Partial<Usage>, sign: 1 | -1 = 1): Usage {
  const sum = (field: keyof Usage) => a[field] + sign * (b[field] ?? 0);
  return {
    steps: sum("steps"),
    tool_calls: sum("tool_calls"),
    input_tokens: sum("input_tokens"),
    output_tokens: sum("output_tokens"),
    cost_usd: Math.round(sum("cost_usd") * 1e10) / 1e10,
  };
}

/** What a run used itself, without its children. */
export function ownUsage(usage: Usage, childUsage: Usage | undefined): Usage {
  return childUsage ? addUsage(usage, childUsage, -1) : usage;
}

/** What is about to be spent: a model's reply, or this many tool calls. */
export type Spend = "reply" | { calls: number };

/** The run's own limit that forbids the spend, if one does. */
export function ownLimitReached(builder: ChangeBuilder, spend: Spend): Stop | null {
  const { limits } = builder.progress;
  if (timeLeftMs(builder) <= 0) {
    const message = `The run has used its ${limits.timeMs / 1000} s of running time.`;
    return { code: "time_limit", message };
  }
  return limitReached(limits, builder.run.usage, spend, "The run");
}

/** The limit of the root run that forbids the spend. A child shares that budget with the rest of its tree. */
export function rootLimitReached(
  { run, progress, budget }: ChangeBuilder,
  spend: Spend,
): Stop | null {
  if (!budget) return null;
  const used = addUsage(budget.elsewhere, ownUsage(run.usage, progress.childUsage));
  return limitReached(budget.limits, used, spend, "The root run");
}

function limitReached(limits: Limits, used: Usage, spend: Spend, who: string): Stop | null {
  if (spend !== "reply") {
    if (used.tool_calls + spend.calls <= limits.tool_calls) return null;
    const message = `${who} may make at most ${limits.tool_calls} tool calls.`;
    return { code: "tool_call_limit", message };
  }
  if (used.steps >= limits.steps) {
    return { code: "step_limit", message: `${who} has used its ${limits.steps} steps.` };
  }
  if (limits.tokens !== null && used.input_tokens + used.output_tokens >= limits.tokens) {
    return { code: "token_limit", message: `${who} has used its ${limits.tokens} tokens.` };
  }
  if (limits.cost_usd !== null && used.cost_usd >= limits.cost_usd) {
    return { code: "cost_limit", message: `${who} has used its ${limits.cost_usd} USD.` };
  }
  return null;
}

export function timeLeftMs({ progress, ctx }: ChangeBuilder): number {
  return progress.limits.timeMs - progress.spentMs - (ctx.now - (progress.runningSince ?? ctx.now));
}

export function pauseClock({ progress, ctx }: ChangeBuilder): void {
  progress.spentMs += ctx.now - (progress.runningSince ?? ctx.now);
  progress.runningSince = null;
}
