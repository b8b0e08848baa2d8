/** An approver's changes to a call's arguments. What is not touched keeps its very value. */
import { type FieldError, parseJson, stringifyJson } from "@countersign/client";
import { escapeHidden, hasHidden } from "../ui/characters.ts";

type Arguments = Record<string, unknown>;

/** By argument: the text in its field, or null to leave the argument out. */
export type Edits = Map<string, string | null>;

/** Text that a one-line field can hold and show. Everything else is edited as JSON. */
export function isPlainText(value: unknown): value is string {
  return typeof value === "string" && !/[\n\t]/.test(value) && !hasHidden(value);
}

export function fieldText(value: unknown): string {
  return isPlainText(value) ? value : escapeHidden(stringifyJson(value, 2));
}

export function applyEdits(args: Arguments, edits: Edits) {
  const errors: FieldError[] = [];
  const entries = Object.entries(args).flatMap(([name, value]) => {
    const text = edits.get(name);
    if (text === null) return [];
    if (text === undefined) return [[name, value] as const];
    try {
      return [[name, isPlainText(value) ? text : parseJson(text)] as const];
    } catch {
      const message = 'must be a JSON value, such as 12.5, true or "text"';
      errors.push({ path: `arguments.${name}`, message });
      return [];
    }
  });
  return { edited: Object.fromEntries(entries), errors };
}
