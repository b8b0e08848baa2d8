/** From the arguments that were proposed to those that policy, approver and tool all see. */
import {
  type Evaluate,
  entriesAsWritten,
  type FieldError,
  isJsonObject,
  type Json,
  type JsonObject,
  MAX_JSON_DEPTH,
  type Outcome,
  objectOf,
  type Tool,
  tryParseJson,
  type Validate,
} from "@countersign/core";
import { failure } from "./outcome.ts";
import type { RunVariables } from "./policy-input.ts";

type Entry = [string, Json];
export type Bound = { args: JsonObject } | { errors: FieldError[] } | { unbound: string };

/**
 * Whatever was given for a bound argument is dropped, also when its binding leaves it out.
 * `unbound` says why one could not be bound.
 */
export function bindArguments(
  { evaluate, validate }: { evaluate: Evaluate; validate: Validate },
  { bind, parameters }: Tool,
  given: JsonObject,
  about: RunVariables,
): Bound {
  const bound = evaluateAll(evaluate, bind ?? {}, about);
  if ("error" in bound) return { unbound: `Cannot bind ${bound.error}` };
  const fixed = entriesAsWritten(bound.values);
  const { properties, required } = parameters;
  const missing = Object.keys(bind ?? {}).find(
    (key) => !Object.hasOwn(bound.values, key) && Array.isArray(required) && required.includes(key),
  );
  if (missing !== undefined) {
    return { unbound: `Cannot bind ${missing}: it is required, but the optional has no value` };
  }

  // A bound argument that the schema does not list is sent, but must not fail its validation.
  const listed = fixed.filter(
    ([key]) => isJsonObject(properties) && Object.hasOwn(properties, key),
  );
  const free = () => entriesAsWritten(given).filter(([key]) => !Object.hasOwn(bind ?? {}, key));
  const validation = validate(parameters, bind ? objectOf([...free(), ...listed]) : given);
  if (!validation.ok) return { errors: validation.errors };
  const valid = validation.value as JsonObject;
  return { args: bind ? objectOf([...entriesAsWritten(valid), ...fixed]) : valid };
}

/** An expression that gives an optional without a value is left out of `values`. */
export function evaluateAll(
  evaluate: Evaluate,
  expressions: Record<string, string>,
  variables: Record<string, unknown>,
): { values: JsonObject } | { error: string } {
  const entries: Entry[] = [];
  for (const [name, expression] of Object.entries(expressions)) {
    const evaluation = evaluate(expression, variables);
    if (evaluation.ok) entries.push([name, evaluation.value]);
    else if (!evaluation.absent) return { error: `${name}: ${evaluation.error}` };
  }
  return { values: objectOf(entries) };
}

const NOT_JSON = "The arguments were not valid JSON. Send one JSON object.";
const TOO_DEEP = `The arguments nest deeper than ${MAX_JSON_DEPTH} levels.`;

/** Reads a model's argument text. Blank and `null` mean no arguments; nothing else is repaired. */
export function readArguments(text: string): { value: JsonObject } | { refusal: Outcome } {
  if (text.trim() === "") return { value: {} };
  const parsed = tryParseJson(text);
  // The parser's own message quotes the text, which the model must not be shown again.
  if (!parsed.ok) {
    return {
      refusal: failure(
        "invalid_json",
        parsed.error.startsWith("JSON nests deeper") ? TOO_DEEP : NOT_JSON,
      ),
    };
  }
  if (parsed.value === null) return { value: {} };
  if (isJsonObject(parsed.value)) return { value: parsed.value };
  const inner = typeof parsed.value === "string" ? tryParseJson(parsed.value) : null;
  if (inner?.ok && isJsonObject(inner.value)) return { value: inner.value };
  return { refusal: failure("invalid_arguments", "The arguments must be a JSON object.") };
}
