/** How much a model can be sent, and how much a prompt takes. */
import type { Call } from "../call/call.ts";
import type { Versioned } from "../config/catalog.ts";
import type { Model } from "../config/model.ts";
import { misdirectsSecret } from "../config/secret-origins.ts";
import { type Draft, required } from "../run/draft.ts";
import { stringifyJson } from "../values/json.ts";

/** Prose takes about four bytes a token and dense JSON under three, so this errs on the safe side. */
export const BYTES_PER_TOKEN = 3;

const PAGE_CHARS = 16_000;

/** The agent's model, then its fallbacks. */
export function modelsOf({ agent, ctx }: Draft): Versioned<Model>[] {
  const first = required(ctx.pinned.models.get(agent.model), `model ${agent.model}`);
  return [first, ...first.fallback.flatMap((name) => ctx.pinned.models.get(name) ?? [])];
}

/** The pinned model, or its present version if its key has moved with it to another origin. */
export function modelOf(draft: Draft): Versioned<Model> {
  const { live } = draft.ctx;
  const pinned = required(modelsOf(draft)[draft.progress.model], "the model in use");
  return misdirectsSecret(live, pinned) ? (live.models.get(pinned.name) ?? pinned) : pinned;
}

/** In tokens; infinite until the configuration or an overflow error says otherwise. */
export function windowOf(draft: Draft): number {
  return Math.min(
    modelOf(draft).context_window ?? Infinity,
    draft.progress.window?.tokens ?? Infinity,
  );
}

const sizes = new WeakMap<object, number>();

/** An estimate for a prompt's message, tool list or schema. */
export function tokensIn(part: object | undefined): number {
  if (!part) return 0;
  const tokens =
    sizes.get(part) ?? Math.ceil(Buffer.byteLength(stringifyJson(part)) / BYTES_PER_TOKEN) + 4;
  sizes.set(part, tokens);
  return tokens;
}

export function tokensInAll(parts: readonly (object | undefined)[]): number {
  return parts.reduce<number>((sum, part) => sum + tokensIn(part), 0);
}

/** How much of a result one `read_result` gives. */
export function pageChars(draft: Draft, source: Call | undefined): number {
  const configured = source && draft.ctx.pinned.tools.get(source.tool)?.max_result_chars;
  return Math.min(configured ?? PAGE_CHARS, Math.floor((windowOf(draft) * BYTES_PER_TOKEN) / 5));
}
