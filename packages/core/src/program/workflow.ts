/** Known steps, run in order by code. A tool step's items are one batch; a loop step's take turns. */
import type { Call } from "../call/call.ts";
import { resultFacts, runFacts } from "../call/facts.ts";
import { proposeComputed } from "../call/propose.ts";
import type { WorkflowStep } from "../config/agent.ts";
import { inputOf } from "../run/create.ts";
import { type Draft, required } from "../run/draft.ts";
import { endRun, stopRun } from "../run/end.ts";
import type { Progress, ResultRef, Stop, WorkflowPosition } from "../run/state.ts";
import { toolAuthor } from "../thread/message.ts";
import { type Json, jsonOrText, stringifyJson } from "../values/json.ts";
import { abbreviate } from "../values/text.ts";
import { readOutput } from "./output.ts";
import { answerText, offerOutput, outputOf } from "./verify.ts";

const MAX_ITEMS = 1000;

const START: WorkflowPosition = {
  step: 0,
  round: 0,
  items: [],
  loopingSince: null,
  results: {},
  last: null,
};

export function stepWorkflow(draft: Draft, steps: WorkflowStep[]): boolean {
  const { progress } = draft;
  progress.workflow ??= START;
  const step = steps[progress.workflow.step];
  if (!step) finishWorkflow(draft, steps);
  else if (progress.loopEnd) closeLoop(draft, step, progress.loopEnd);
  else startRound(draft, step);
  return true;
}

/** Once every call of a tool step has its result. */
export function closeToolStep(draft: Draft, calls: Call[]): void {
  const step = required(draft.agent.workflow?.[positionOf(draft).step], "the workflow's step");
  const error = calls.find((call) => call.outcome?.error)?.outcome?.error;
  if (error && step.on_error !== "continue") fail(draft, step, `${error.code}: ${error.message}`);
  else
    closeRound(
      draft,
      step,
      calls.map(({ id }) => ({ call: id })),
    );
}

function positionOf({ progress }: Draft): WorkflowPosition {
  return required(progress.workflow, "the workflow's position");
}

function move(draft: Draft, change: Partial<WorkflowPosition>): void {
  draft.progress.workflow = { ...positionOf(draft), ...change };
}

function startRound(draft: Draft, step: WorkflowStep): void {
  const position = positionOf(draft);
  const variables = variablesOf(draft);
  const items = itemsOf(draft, step, variables);
  if (typeof items === "string") {
    fail(draft, step, items);
  } else if (!step.for_each && items.length === 0) {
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

/** The items that pass `when`, or what went wrong. A step without `for_each` has one item. */
function itemsOf(
  draft: Draft,
  step: WorkflowStep,
  variables: Record<string, unknown>,
): Json[] | string {
  const { evaluate } = draft.ctx;
  const when = (item: Json) => (step.when ? test(draft, step.when, { ...variables, item }) : true);
  if (!step.for_each) {
    // `when` decides whether a step starts; from then on `until` decides.
    const passes = positionOf(draft).round > 0 || when(null);
    return typeof passes === "string" ? `when: ${passes}` : passes ? [null] : [];
  }
  // A `when` that is false without an item may be guarding `for_each` itself.
  if (step.when && test(draft, step.when, variables) === false) return [];
  const list = evaluate(step.for_each, variables);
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
  showResults(draft);
  if (step.for_each) {
    const trust = draft.run.tainted ? "untrusted" : "trusted";
    draft.addMessage(toolAuthor("document", trust), {
      name: `item of step ${step.id}`,
      value: item,
    });
  }
  const followsAnswer = draft.messages.at(-1)?.kind === "reply";
  const task = step.instructions ?? (followsAnswer ? "Go on with the task." : null);
  if (task) draft.notice(task, "step");
  draft.progress.errors = {};
  draft.progress.recent = [];
  draft.progress.window &&= { ...draft.progress.window, refused: false };
  move(draft, { loopingSince: draft.run.usage.steps });
}

/** Shows the model what tool steps have returned since it last had the floor. */
function showResults(draft: Draft): void {
  const shown = new Set(draft.messages.map(({ body }) => body.about));
  for (const ref of Object.values(positionOf(draft).results).flat()) {
    if (!("call" in ref) || shown.has(ref.call)) continue;
    const { id, tool, subject, trust, outcome } = draft.call(ref.call);
    const maxChars = draft.ctx.pinned.tools.get(tool)?.max_result_chars ?? 16_000;
    const text = abbreviate(outcome?.result ?? stringifyJson(valueAt(draft, ref)), maxChars);
    draft.addMessage(toolAuthor("document", trust), {
      name: `result of step ${subject} (call_id: ${id})`,
      text,
      about: id,
    });
  }
}

function closeLoop(draft: Draft, step: WorkflowStep, end: NonNullable<Progress["loopEnd"]>): void {
  const position = positionOf(draft);
  draft.progress.loopEnd = undefined;
  // An answer that keeps failing verification must end the run, or the two would go round for ever.
  const wasSentBack = position.last === position.step;
  if ("error" in end && (step.on_error !== "continue" || wasSentBack)) {
    stopRun(draft, end.error);
    return;
  }
  move(draft, { loopingSince: null, items: [...position.items, end] });
  if (!step.for_each) closeRound(draft, step, [end]);
}

function closeRound(draft: Draft, step: WorkflowStep, refs: ResultRef[]): void {
  const position = positionOf(draft);
  const result = step.for_each ? refs : required(refs[0], "the step's result");
  move(draft, {
    items: [],
    round: position.round + 1,
    results: { ...position.results, [step.id]: result },
  });
  const done = step.until
    ? test(draft, step.until, { ...variablesOf(draft), ...resultFacts(textAt(draft, result)) })
    : true;
  const exhausted = position.round + 1 >= (step.max ?? 1);
  if (done === true || (exhausted && step.on_error === "continue")) finishStep(draft, step);
  else if (typeof done === "string" && step.on_error !== "continue")
    fail(draft, step, `until: ${done}`);
  else if (exhausted) fail(draft, step, `until did not hold after ${step.max} rounds`);
}

function finishStep(draft: Draft, step: WorkflowStep): void {
  const position = positionOf(draft);
  draft.emit("workflow.step_finished", { step: step.id });
  move(draft, { step: position.step + 1, round: 0, items: [], last: position.step });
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
  move(draft, { results: { ...positionOf(draft).results, [step.id]: { error } } });
  finishStep(draft, step);
}

function finishWorkflow(draft: Draft, steps: WorkflowStep[]): void {
  const { last, results } = positionOf(draft);
  const ref = results[steps[last ?? -1]?.id ?? ""];
  if (!ref) offerOutput(draft, null);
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
  const { result, error } =
    "call" in ref ? (draft.call(ref.call).outcome ?? {}) : { ...ref, result: undefined };
  return error ? { error: { code: error.code, message: error.message } } : jsonOrText(result ?? "");
}

function textAt(draft: Draft, ref: ResultRef | ResultRef[]): string {
  if ("message" in ref) return answerText(draft, ref.message);
  const result = "call" in ref ? draft.call(ref.call).outcome?.result : undefined;
  return result ?? stringifyJson(valueAt(draft, ref));
}
