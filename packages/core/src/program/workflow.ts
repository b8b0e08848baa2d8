/** Known steps, run in order by code. A tool step's items are one batch; a loop step's take turns. */
import { type Call, quotesTool } from "../call/call.ts";
import { resultFacts, runFacts, runFactsAt } from "../call/facts.ts";
import { proposeComputed } from "../call/propose.ts";
import type { WorkflowStep } from "../config/agent.ts";
import { inputOf } from "../run/create.ts";
import { type Draft, required } from "../run/draft.ts";
import { endRun, stopRun } from "../run/end.ts";
import type { Loop, Progress, ResultRef, Stop, WorkflowPosition } from "../run/state.ts";
import { AUTHORS, toolAuthor } from "../thread/message.ts";
import { type Json, jsonOrText, stringifyJson } from "../values/json.ts";
import { abbreviate } from "../values/text.ts";
import { readOutput } from "./output.ts";
import { answerText, offerOutput, outputOf } from "./verify.ts";

const MAX_ITEMS = 1000;

/** A step's task takes its place in the conversation, but is hidden from principals like all instructions. */
const STEP_AUTHOR = { ...AUTHORS.runtime, source: "developer" } as const;

const START: WorkflowPosition = {
  step: 0,
  round: 0,
  items: [],
  loopingSince: null,
  loops: [],
  results: {},
  finishedSeq: {},
  sentBack: false,
  last: null,
};

export function stepWorkflow(draft: Draft, steps: WorkflowStep[]): boolean {
  const { progress } = draft;
  progress.workflow ??= START;
  const step = steps[progress.workflow.step];
  if (!step) finishWorkflow(draft, steps);
  else if (progress.loopEnd) closeLoop(draft, step, progress.loopEnd);
  else if (!inheritStep(draft, step) && !inheritLoop(draft, step)) startRound(draft, step);
  return true;
}

/** Once every call of a tool step has its result. */
export function closeToolStep(draft: Draft, calls: Call[]): void {
  const step = required(draft.agent.workflow?.[positionOf(draft).step], "the workflow's step");
  const error = calls.find((call) => call.outcome?.error)?.outcome?.error;
  const refs = calls.map(({ id }) => ({ call: id }));
  if (error && step.on_error !== "continue") fail(draft, step, `${error.code}: ${error.message}`);
  else closeRound(draft, step, refs);
}

function positionOf({ progress }: Draft): WorkflowPosition {
  return required(progress.workflow, "the workflow's position");
}

function move(draft: Draft, change: Partial<WorkflowPosition>): void {
  draft.progress.workflow = { ...positionOf(draft), ...change };
}

/** Takes over the result of a step that had finished before the run was forked. */
function inheritStep(draft: Draft, step: WorkflowStep): boolean {
  const { inherited } = draft.progress;
  if (!inherited || !Object.hasOwn(inherited.steps, step.id)) return false;
  const { [step.id]: result, ...steps } = inherited.steps;
  draft.progress.inherited = { ...inherited, steps };
  keepResult(draft, step, required(result, "an inherited result"));
  finishStep(draft, step, { inherited: true });
  // To a fork of this fork, the step had finished as soon as the copy was made.
  move(draft, { finishedSeq: { ...positionOf(draft).finishedSeq, [step.id]: inherited.seq } });
  return true;
}

/** Goes on in the round and item at which the run was forked. */
function inheritLoop(draft: Draft, step: WorkflowStep): boolean {
  const { inherited } = draft.progress;
  const present = inherited?.loops.at(-1);
  if (!inherited || present?.step !== step.id) return false;
  draft.progress.inherited = { ...inherited, loops: [], answer: undefined };
  // The agent may have been changed since.
  if (!step.loop || Boolean(step.for_each) !== Boolean(present.roundBegan)) return false;

  const { round, roundBegan } = present;
  const endsOf = (wanted: number) =>
    inherited.loops.flatMap((loop) => (loop.round === wanted && loop.end) || []);
  const before = endsOf(round - 1);
  if (before[0]) keepResult(draft, step, step.for_each ? before : before[0]);
  draft.emit("workflow.step_started", { step: step.id, round: round + 1, inherited: true });
  const loops = [...positionOf(draft).loops, ...inherited.loops];
  move(draft, {
    round,
    roundBegan,
    items: endsOf(round),
    loops,
    loopingSince: draft.run.usage.steps,
  });
  if (inherited.answer) draft.progress.loopEnd = { message: inherited.answer };
  return true;
}

function startRound(draft: Draft, step: WorkflowStep): void {
  const position = positionOf(draft);
  const now = { at: draft.ctx.now, tainted: draft.run.tainted };
  const roundBegan = (position.items.length > 0 && position.roundBegan) || now;
  if (step.loop) move(draft, { roundBegan });
  const variables = { ...variablesOf(draft), ...runFactsAt(draft.run, roundBegan) };
  const items = itemsOf(draft, step, variables);
  if (typeof items === "string") {
    fail(draft, step, items);
  } else if (items === null) {
    draft.emit("workflow.step_skipped", { step: step.id });
    move(draft, { step: position.step + 1 });
  } else {
    if (position.items.length === 0)
      draft.emit("workflow.step_started", { step: step.id, round: position.round + 1 });
    if (position.items.length >= items.length) closeRound(draft, step, position.items);
    else if (!step.tool) startLoop(draft, step, items[position.items.length] ?? null);
    else {
      const proposal = { tool: step.tool, requestedBy: "workflow", subject: step.id } as const;
      for (const item of items)
        proposeComputed(draft, proposal, step.arguments ?? {}, { ...variables, item });
    }
  }
}

/** The items that pass `when`, null to skip the step, or what went wrong. Without `for_each` there is one. */
function itemsOf(
  draft: Draft,
  step: WorkflowStep,
  variables: Record<string, unknown>,
): Json[] | null | string {
  const { round, items } = positionOf(draft);
  // `when` decides whether a step starts; from then on `until` decides.
  const begun = round > 0 || items.length > 0;
  const when = (item: Json) => (step.when ? test(draft, step.when, { ...variables, item }) : true);
  if (!step.for_each) {
    const passes = begun || when(null);
    return typeof passes === "string" ? `when: ${passes}` : passes ? [null] : null;
  }
  // A `when` that is false without an item may be guarding `for_each` itself.
  if (!begun && step.when && test(draft, step.when, variables) === false) return null;
  const list = draft.ctx.evaluate(step.for_each, variables);
  if (!list.ok) return `for_each: ${list.error}`;
  if (!Array.isArray(list.value)) return "for_each must give a list";
  if (list.value.length > MAX_ITEMS) return `for_each gave more than ${MAX_ITEMS} items`;
  const verdicts = list.value.map(when);
  const error = verdicts.find((verdict) => typeof verdict === "string");
  return error ? `when: ${error}` : list.value.filter((_, at) => verdicts[at]);
}

/** A condition's value, or why it has none. */
function test(
  { ctx }: Draft,
  condition: string,
  variables: Record<string, unknown>,
): boolean | string {
  const verdict = ctx.evaluate(condition, variables);
  if (!verdict.ok) return verdict.error;
  return typeof verdict.value === "boolean" ? verdict.value : "must give true or false";
}

function startLoop(draft: Draft, step: WorkflowStep, item: Json): void {
  const after = draft.run.seq;
  showResults(draft);
  if (step.for_each) {
    const trust = draft.run.tainted ? "untrusted" : "trusted";
    draft.addMessage(toolAuthor("document", trust), {
      name: `item of step ${step.id}`,
      value: item,
    });
  }
  if (step.instructions) draft.addMessage(STEP_AUTHOR, { text: step.instructions, about: "step" });
  else if (draft.messages.at(-1)?.kind === "reply") draft.notice("Go on with the task.", "step");
  // Another round must not give a refused answer a fresh count.
  const { verification } = draft.progress.errors;
  draft.progress.errors = verification && positionOf(draft).round > 0 ? { verification } : {};
  draft.progress.recent = [];
  draft.progress.window &&= { ...draft.progress.window, refused: false };
  const { loops, round, roundBegan } = positionOf(draft);
  const loop: Loop = { step: step.id, round, opened: [after, draft.run.seq] };
  if (step.for_each) loop.roundBegan = roundBegan;
  move(draft, { loopingSince: draft.run.usage.steps, loops: [...loops, loop] });
}

/** Shows the model what tool steps have returned since it last had the floor. */
function showResults(draft: Draft): void {
  const shown = new Set(draft.messages.map(({ body }) => body.about));
  for (const ref of Object.values(positionOf(draft).results).flat()) {
    if (!("call" in ref) || shown.has(ref.call)) continue;
    const { id, shownId, tool, subject, trust, outcome } = draft.call(ref.call);
    const maxChars = draft.ctx.pinned.tools.get(tool)?.max_result_chars ?? 16_000;
    const text = abbreviate(outcome?.result ?? stringifyJson(valueAt(draft, ref)), maxChars);
    draft.addMessage(toolAuthor("document", outcome && quotesTool(outcome) ? trust : "trusted"), {
      name: `result of step ${subject} (call_id: ${shownId})`,
      text,
      about: id,
    });
  }
}

function closeLoop(draft: Draft, step: WorkflowStep, end: NonNullable<Progress["loopEnd"]>): void {
  const position = positionOf(draft);
  draft.progress.loopEnd = undefined;
  if ("error" in end && step.on_error !== "continue") {
    stopRun(draft, end.error);
    return;
  }
  const loops = position.loops.map((loop, at, all) =>
    at < all.length - 1 ? loop : { ...loop, end },
  );
  move(draft, { loopingSince: null, loops, items: [...position.items, end] });
  if (!step.for_each) closeRound(draft, step, [end]);
}

function closeRound(draft: Draft, step: WorkflowStep, refs: ResultRef[]): void {
  const position = positionOf(draft);
  const result = step.for_each ? refs : required(refs[0], "the step's result");
  keepResult(draft, step, result);
  move(draft, { items: [], round: position.round + 1 });
  const done = step.until
    ? test(draft, step.until, { ...variablesOf(draft), ...resultFacts(textAt(draft, result)) })
    : true;
  // A round without items changes nothing, so another would end the same way.
  const exhausted = position.round + 1 >= (step.max ?? 1) || refs.length === 0;
  if (done === true || (exhausted && step.on_error === "continue")) finishStep(draft, step);
  else if (typeof done === "string" && step.on_error !== "continue")
    fail(draft, step, `until: ${done}`);
  else if (exhausted) fail(draft, step, `until did not hold after round ${position.round + 1}`);
}

function keepResult(draft: Draft, step: WorkflowStep, result: ResultRef | ResultRef[]): void {
  move(draft, { results: { ...positionOf(draft).results, [step.id]: result } });
}

function finishStep(draft: Draft, step: WorkflowStep, facts: object = {}): void {
  const position = positionOf(draft);
  const errors = [position.results[step.id] ?? []].flat().map((ref) => errorAt(draft, ref));
  const code = errors.find(Boolean)?.code;
  const seq = draft.emit("workflow.step_finished", { step: step.id, code, ...facts });
  const finishedSeq = { ...position.finishedSeq, [step.id]: seq };
  move(draft, { step: position.step + 1, round: 0, items: [], last: position.step, finishedSeq });
}

function fail(draft: Draft, step: WorkflowStep, reason: string): void {
  const error: Stop = {
    code: "workflow_failed",
    message: `Step "${step.id}" failed. ${abbreviate(reason, 2000)}`,
  };
  if (step.on_error !== "continue") {
    endRun(draft, error);
    return;
  }
  keepResult(draft, step, { error });
  finishStep(draft, step);
}

function finishWorkflow(draft: Draft, steps: WorkflowStep[]): void {
  const { last, results, sentBack } = positionOf(draft);
  const ref = results[steps[last ?? -1]?.id ?? ""];
  if (!ref) offerOutput(draft, null);
  // `on_error` lets a later step stand in for a refused answer. The error itself is no answer.
  else if (sentBack && "error" in ref) endRun(draft, ref.error);
  else offerOutput(draft, "message" in ref ? outputOf(draft, ref.message) : valueAt(draft, ref));
}

function variablesOf(draft: Draft): Record<string, unknown> {
  const results = Object.entries(positionOf(draft).results).map(([id, ref]) => [
    id,
    valueAt(draft, ref),
  ]);
  return { ...runFacts(draft), input: inputOf(draft.run), results: Object.fromEntries(results) };
}

function valueAt(draft: Draft, ref: ResultRef | ResultRef[]): Json {
  if (Array.isArray(ref)) return ref.map((item) => valueAt(draft, item));
  if ("message" in ref) {
    const text = answerText(draft, ref.message);
    return readOutput(text) ?? text;
  }
  const error = errorAt(draft, ref);
  if (error) return { error: { code: error.code, message: error.message } };
  return jsonOrText(("call" in ref && draft.call(ref.call).outcome?.result) || "");
}

function errorAt(draft: Draft, ref: ResultRef): { code: string; message: string } | undefined {
  if ("message" in ref) return undefined;
  return "error" in ref ? ref.error : draft.call(ref.call).outcome?.error;
}

function textAt(draft: Draft, ref: ResultRef | ResultRef[]): string {
  if ("message" in ref) return answerText(draft, ref.message);
  const result = "call" in ref ? draft.call(ref.call).outcome?.result : undefined;
  return result ?? stringifyJson(valueAt(draft, ref));
}
