/** The keys under which a write is made only once. */
import {
  durationMs,
  ExactNumber,
  fingerprint,
  isJsonObject,
  type Json,
  type JsonObject,
  sha256,
  type Tool,
} from "@countersign/core";
import { evaluateAll } from "./arguments.ts";
import type { Call, CallRequest, OperationKey } from "./call.ts";
import type { GateContext } from "./context.ts";
import { runVariables } from "./policy-input.ts";

/** Undefined for a tool without `operation`. A text says why the key cannot be worked out. */
export function operationKeyOf(
  { run, env }: GateContext,
  name: string,
  tool: Tool,
  args: JsonObject,
): OperationKey | undefined | string {
  if (!tool.operation || tool.effect !== "write") return undefined;
  const { key, group = name, window } = tool.operation;
  const variables = { ...runVariables(run, env.now), args };
  const parts = evaluateAll(env.evaluate, Object.fromEntries(key.entries()), variables);
  if ("error" in parts) return `Cannot work out the operation's key, part ${parts.error}`;
  const values = Object.values(parts.values);
  if (values.length < key.length) return "A part of the operation's key has no value.";
  return {
    key: fingerprint([run.tenantId, group, values.map(normalise)]),
    fingerprint: fingerprint([run.tenantId, run.principal.id, name, args]),
    windowMs: window === "forever" ? null : durationMs(window),
  };
}

/** 42 and "42" name one order to most systems, so they give one key. */
function normalise(value: Json): Json {
  if (isJsonObject(value) || Array.isArray(value)) return value;
  // A long number keeps its spelling, so the zeros that may follow its point are dropped here.
  const text = String(value);
  const hasPoint = value instanceof ExactNumber && /^-?\d+\.\d+$/.test(text);
  return hasPoint ? text.replace(/\.?0{1,64}$/, "") : text;
}

/** Each write has one key for being undone, so that no number of rollbacks undoes it twice. */
export const undoKeyOf = (writeId: string | undefined) => fingerprint({ undoes: writeId });

/** The compensating tool's `own` key counts too, so that a refund made some other way is not made again. */
export function compensationKey(
  { subject, undoes }: Pick<CallRequest, "subject" | "undoes">,
  own: OperationKey | undefined,
): OperationKey {
  const undoKey = undoKeyOf(subject);
  return own && own.key !== undoes?.operation?.key
    ? { ...own, fingerprint: undoKey, undoKey }
    : { key: undoKey, fingerprint: undoKey, windowMs: null };
}

/** The keys that a write owns from its first attempt on. An undo key never expires. */
export function keysOwned({ key, windowMs, undoKey }: OperationKey) {
  return [{ key, windowMs }, ...(undoKey ? [{ key: undoKey, windowMs: null }] : [])];
}

/** A write's Idempotency-Key. It follows from the call's id, so it is the same for every attempt and after a restore. */
export function operationIdOf({ id, request, attempts }: Call): string | undefined {
  if (request.effect !== "write") return undefined;
  return attempts.operationId ?? `op_${sha256(id).slice(0, 32)}`;
}
