/** Deciding recorded calls again under another policy, with the input that policy had then. */
import { setImmediate } from "node:timers/promises";
import {
  type BacktestRequest,
  type BacktestResult,
  label,
  type Policy,
  stringifyJson,
} from "@countersign/core";
import {
  type Call,
  finishedWhenDecided,
  pastCalls,
  policyInput,
  type RunIdentity,
  runVariables,
  toolVariables,
} from "@countersign/gate";
import { toolNamed } from "@countersign/policy";
import { selectCalls, selectRun, selectSucceededCalls } from "@countersign/store";
import { LRUCache } from "lru-cache";
import type { Caller } from "../auth/caller.ts";
import { readCursor, writeCursor } from "../paging.ts";
import type { Runtime } from "../runtime.ts";
import { compileCandidate } from "./candidate.ts";
import { compare } from "./compare.ts";
import { type CompiledPolicy, pastPolicyReader } from "./past-policies.ts";

const PAGE = 100;
const CACHED_RUNS = 50;
const MAX_MS = 10_000;
const MAX_CHANGES = 1000;
const MAX_CHANGE_CHARS = 8_000_000;

type RecordedRun = { run: RunIdentity; thread: Call[] };

/** Newest first, until the oldest call or a bound. Quotas are not replayed. */
export async function backtestPolicy(
  runtime: Runtime,
  { tenantId, configRevision }: Caller,
  { policy, limit, ...range }: BacktestRequest,
): Promise<BacktestResult> {
  const authorise = compileCandidate(policy, await runtime.catalogs.at(tenantId, configRevision));
  const decideAgain = replayer(runtime, tenantId, { policy, authorise });
  const deadline = Date.now() + MAX_MS;
  const changed: BacktestResult["changed"] = [];
  const changedTerms: BacktestResult["changed_terms"] = [];
  const quotas = new Set<string>();
  const done = { looked: 0, evaluated: 0, chars: 0, lastId: "" };
  const isSpent = () =>
    done.looked >= limit ||
    changed.length + changedTerms.length >= MAX_CHANGES ||
    done.chars >= MAX_CHANGE_CHARS ||
    (done.looked > 0 && Date.now() >= deadline);
  const result = (next_cursor: string | null): BacktestResult => ({
    evaluated: done.evaluated,
    changed,
    changed_terms: changedTerms,
    quotas_not_replayed: [...quotas].sort(),
    complete: next_cursor === null,
    next_cursor,
  });

  for await (const call of recordedCalls(runtime, tenantId, range)) {
    if (isSpent()) return result(writeCursor(done.lastId));
    done.looked++;
    done.lastId = call.id;
    const outcome = await decideAgain(call);
    if (!outcome) continue;
    done.evaluated++;
    const { subject, verdict, terms } = outcome;
    for (const quota of outcome.quotas) quotas.add(quota);
    if (verdict) changed.push({ ...subject, ...verdict });
    if (terms) changedTerms.push({ ...subject, ...terms });
    if (verdict || terms) done.chars += stringifyJson(outcome).length;
    await setImmediate();
  }
  return result(null);
}

async function* recordedCalls(
  { db }: Runtime,
  tenantId: string,
  { since, cursor }: Pick<BacktestRequest, "since" | "cursor">,
): AsyncGenerator<Call> {
  const filter = { since: since === undefined ? undefined : new Date(since) };
  let after = cursor === undefined ? undefined : readCursor(cursor, label);
  do {
    const page = { limit: PAGE, after };
    const calls = await db.asTenant(tenantId, (tx) => selectCalls(tx, tenantId, filter, page));
    yield* calls;
    after = calls[PAGE - 1]?.id;
  } while (after);
}

/** A thread's results can be large, so they are read only for a policy that could use them. */
function mentionsCalls({ rules, quotas }: Policy): boolean {
  const expressions = [...rules, ...quotas].map(({ when }) => when);
  expressions.push(...quotas.flatMap(({ sum, per }) => [sum, per]));
  return expressions.some((text) => text?.includes("calls"));
}

function recordedRunReader({ db }: Runtime, tenantId: string, withThread: boolean) {
  const cache = new LRUCache<string, RecordedRun>({
    max: CACHED_RUNS,
    fetchMethod: (runId) =>
      db.asTenant(tenantId, async (tx) => {
        const run = await selectRun(tx, tenantId, runId);
        if (!run) return undefined;
        const thread = withThread ? await selectSucceededCalls(tx, tenantId, run.threadId) : [];
        return { run, thread };
      }),
  });
  return (runId: string) => cache.fetch(runId);
}

/** Gives undefined for a call that policy never decided, or whose run has been erased since. */
function replayer(runtime: Runtime, tenantId: string, candidate: CompiledPolicy) {
  const policyAt = pastPolicyReader(runtime, tenantId);
  const withThread = recordedRunReader(runtime, tenantId, true);
  const withoutThread = recordedRunReader(runtime, tenantId, false);
  const candidateReadsCalls = mentionsCalls(candidate.policy);

  return async (call: Call) => {
    const { decided, decision } = call.checks;
    const { request } = call;
    const past = decision && (await policyAt(decision.policy_version));
    if (!decided || !decision || !past) return undefined;
    // `compare` evaluates the past policy only if it has quotas.
    const readsCalls =
      candidateReadsCalls || (past.policy.quotas.length > 0 && mentionsCalls(past.policy));
    const recordedRun = await (readsCalls ? withThread : withoutThread)(call.runId);
    if (!recordedRun) return undefined;
    const { run, thread } = recordedRun;
    const tool = toolNamed((await runtime.catalogs.at(tenantId, run.revision)).tools, request.tool);
    if (!tool) return undefined;
    const known = finishedWhenDecided(thread, call);
    const input = policyInput(
      runVariables({ ...run, tainted: decided.tainted }, decided.at),
      toolVariables(request.tool, tool),
      request,
      () => pastCalls(known),
    );
    const subject = {
      tool_call_id: call.id,
      run_id: run.id,
      tool: request.tool,
      arguments: input.args,
      decided_at: new Date(decided.at).toISOString(),
    };
    const recorded = { decision, byRules: decided.byRules, tool, input };
    return { subject, ...compare(recorded, past, candidate) };
  };
}
