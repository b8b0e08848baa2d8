/** What policy and the tenant's other expressions are told. */
import type { Tool } from "../config/tool.ts";
import type { Facts, PastCall } from "../ports/policy.ts";
import type { Draft } from "../run/draft.ts";
import type { Origin } from "../run/state.ts";
import { type Json, type JsonObject, jsonOrText } from "../values/json.ts";
import type { Call } from "./call.ts";

type Moment = { at: number; tainted: boolean };
export type RunFacts = Pick<Facts, "principal" | "agent" | "run" | "now">;

export function runFactsAt(run: Origin, { at, tainted }: Moment): RunFacts {
  return {
    principal: run.principal,
    agent: { name: run.agent },
    run: { id: run.id, metadata: run.metadata, depth: run.depth, tainted },
    now: new Date(at),
  };
}

export function runFacts({ run, ctx }: Draft): RunFacts {
  return runFactsAt(run, { at: ctx.now, tainted: run.tainted });
}

export function toolFacts(name: string, tool: Tool): Facts["tool"] {
  const { effect, trust, executor } = tool;
  return { name, effect, trust, builtin: executor.type === "builtin" ? executor.name : undefined };
}

export function factsOf(
  about: RunFacts,
  tool: Facts["tool"],
  call: Pick<Call, "arguments" | "seenIn">,
  thread: readonly Call[],
): Facts {
  return new CallFacts(about, tool, call, thread);
}

/** A class, because an object literal with a getter is slow to make. */
class CallFacts implements Facts {
  readonly principal: Facts["principal"];
  readonly agent: Facts["agent"];
  readonly run: Facts["run"];
  readonly now: Date;
  readonly tool: Facts["tool"];
  readonly args: JsonObject;
  readonly seen_in: Facts["seen_in"];
  readonly #thread: readonly Call[];
  #past: PastCall[] | undefined;

  constructor(...[about, tool, call, thread]: Parameters<typeof factsOf>) {
    this.principal = about.principal;
    this.agent = about.agent;
    this.run = about.run;
    this.now = about.now;
    this.tool = tool;
    this.args = call.arguments ?? {};
    this.seen_in = call.seenIn;
    this.#thread = thread;
  }

  get calls(): PastCall[] {
    this.#past ??= pastCalls(this.#thread);
    return this.#past;
  }
}

const known = new WeakMap<Call, PastCall>();

/** The thread's succeeded calls. Imported history proves nothing, so it is not among them. */
export function pastCalls(thread: readonly Call[]): PastCall[] {
  return thread
    .filter((call) => call.status === "succeeded" && call.requestedBy !== "history")
    .map((call) => {
      const past = known.get(call) ?? pastCall(call);
      known.set(call, past);
      return past;
    });
}

function pastCall(call: Call): PastCall {
  const text = call.outcome?.result ?? "";
  let parsed: Json | undefined;
  return {
    id: call.id,
    run_id: call.runId,
    tool: call.tool,
    args: call.arguments ?? {},
    result_text: text,
    at: new Date(call.endedAt ?? call.createdAt),
    get result() {
      parsed ??= jsonOrText(text);
      return parsed;
    },
  };
}

/** The calls of a thread that had their outcome when `call` was last decided. */
export function knownWhenDecided(thread: readonly Call[], { runId, decided }: Call): Call[] {
  if (!decided) return [];
  return thread.filter((other) =>
    other.runId === runId
      ? (other.outcomeSeq ?? Infinity) < decided.seq
      : (other.endedAt ?? Infinity) <= decided.at,
  );
}

export function resultFacts(text: string): JsonObject {
  return { result: jsonOrText(text), result_text: text };
}
