/** The values that a workflow's steps have produced. */
import { type Json, stringifyJson } from "@countersign/core";
import { outcomeOf, parsedResult } from "@countersign/gate";
import type { ChangeBuilder } from "../run/builder.ts";
import type { ResultRef, StepResult, StepResults } from "../run/state.ts";
import { wholeOutcome } from "../thread/archive.ts";
import { readOutput } from "./output.ts";
import { answerText } from "./verify.ts";

/** What expressions see as `results`. A step's value is made only if one of them reads it. */
export function resultsVariable(builder: ChangeBuilder, results: StepResults): object {
  const properties = Object.entries(results).map(([id, ref]) => {
    let value: Json | undefined;
    return [id, { enumerable: true, get: () => (value ??= valueAt(builder, ref)) }];
  });
  return Object.defineProperties({}, Object.fromEntries(properties));
}

export function valueAt(builder: ChangeBuilder, ref: StepResult): Json {
  if (Array.isArray(ref)) return ref.map((item) => valueAt(builder, item));
  if ("message" in ref) {
    const text = answerText(builder, ref.message);
    return readOutput(text) ?? text;
  }
  const outcome = ("call" in ref && wholeOutcome(builder, builder.call(ref.call))) || {};
  const error = "error" in ref ? ref.error : outcome.error;
  return error ? { error: { code: error.code, message: error.message } } : parsedResult(outcome);
}

export function errorAt(builder: ChangeBuilder, ref: ResultRef) {
  if ("message" in ref) return undefined;
  return "error" in ref ? ref.error : outcomeOf(builder.call(ref.call))?.error;
}

export function textAt(builder: ChangeBuilder, ref: StepResult): string {
  if ("message" in ref) return answerText(builder, ref.message);
  const result = "call" in ref ? wholeOutcome(builder, builder.call(ref.call))?.result : undefined;
  return result ?? stringifyJson(valueAt(builder, ref));
}
