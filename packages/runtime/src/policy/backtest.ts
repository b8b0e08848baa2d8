/** Deciding recorded calls again under another policy, with the facts as they were. */
import { setImmediate } from "node:timers/promises";
import {
  type Authorise,
  type BacktestRequest,
  type BacktestResult,
  type Call,
  factsOf,
  knownWhenDecided,
  label,
  type Origin,
  type Policy,
  rulingOn,
  runFactsAt,
  stringifyJson,
  toolFacts,
} from "@countersign/core";
import { toolNamed } from "@countersign/policy";
import { selectCalls, selectRun, selectSucceededCalls } from "@countersign/store";
import { LRUCache } from "lru-cache";
import { readCursor, writeCursor } from "../paging.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "../tenants/caller.ts";
import { compileCandidate } from "./candidate.ts";

const PAGE = 100;
const CACHED_RUNS = 50;
const MAX_MS = 10_000;
const MAX_CHANGES = 1000;
const MAX_CHANGE_CHARS = 8_000_000;

type Change = BacktestResult["changed"][number];
type Surroundings = { run: Origin; thread: Call[] };

/** Newest first, until the oldest call or a bound. Quotas are not replayed. */
export async function backtestPolicy(
  runtime: Runtime,
  { tenantId, configRevision }: Caller,
  { policy, limit, ...range }: BacktestRequest,
): Promise<BacktestResult> {
  const authorise = compileCandidate(policy, await runtime.catalogs.at(tenantId, configRevision));
  const surroundingsOf = surroundingsReader(runtime, tenantId, mentionsCalls(policy));
  const deadline = Date.now() + MAX_MS;
  const changed: Change[] = [];
  const done = { looked: 0, evaluated: 0, chars: 0, lastId: "" };
  const isSpent = () =>
    done.looked >= limit ||
    changed.length >= MAX_CHANGES ||
    done.chars >= MAX_CHANGE_CHARS ||
    (done.looked > 0 && Date.now() >= deadline);

  for await (const call of recordedCalls(runtime, tenantId, range)) {
    if (isSpent()) {
      const next_cursor = writeCursor(done.lastId);
      return { evaluated: done.evaluated, changed, complete: false, next_cursor };
    }
    done.looked++;
    done.lastId = call.id;
    const surroundings = call.decided && (await surroundingsOf(call.runId));
    const outcome = surroundings && (await decideAgain(runtime, authorise, call, surroundings));
    if (!outcome) continue;
    done.evaluated++;
    // A quota may have overruled the rules, so the rules are compared and not the outcome.
    if (outcome.after.decision !== call.decided?.byRules) {
      changed.push(outcome);
      done.chars += stringifyJson(outcome).length;
    }
    await setImmediate();
  }
  return { evaluated: done.evaluated, changed, complete: true, next_cursor: null };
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

function surroundingsReader({ db }: Runtime, tenantId: string, withThread: boolean) {
  const cache = new LRUCache<string, Surroundings>({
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

async function decideAgain(
  { catalogs }: Runtime,
  authorise: Authorise,
  call: Call,
  { run, thread }: Surroundings,
): Promise<Change | undefined> {
  const { decided, decision: before } = call;
  const tool = toolNamed((await catalogs.at(run.tenantId, run.revision)).tools, call.tool);
  if (!decided || !before || !tool) return undefined;
  const past = knownWhenDecided(thread, call);
  const facts = factsOf(runFactsAt(run, decided), toolFacts(call.tool, tool), call, past);
  return {
    tool_call_id: call.id,
    run_id: run.id,
    tool: call.tool,
    arguments: facts.args,
    decided_at: new Date(decided.at).toISOString(),
    before,
    after: rulingOn(authorise, tool, facts).decision,
  };
}
