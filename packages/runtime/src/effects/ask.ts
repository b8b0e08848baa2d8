import {
  type Effect,
  type Input,
  type ModelOutcome,
  misdirectsSecret,
  type Run,
} from "@countersign/core";
import { askModel } from "@countersign/models";
import type { LiveCatalog } from "../config/catalogs.ts";
import { randomHex } from "../ids.ts";
import { publishNews } from "../runs/news.ts";
import type { Runtime } from "../runtime.ts";
import { gatherDeltas } from "./deltas.ts";

export interface Surroundings {
  runtime: Runtime;
  run: Run;
  live: LiveCatalog;
  signal: AbortSignal;
}

/** One attempt. Retries are the run's own business, so that their waits are rows and not timers. */
export async function ask(
  { runtime, run, live, signal }: Surroundings,
  { type, ask, model, prompt }: Extract<Effect, { type: "ask" | "summarise" }>,
): Promise<Input> {
  const inputOf = (outcome: ModelOutcome, durationMs: number): Input =>
    type === "summarise"
      ? { type: "summary", ask, outcome }
      : { type: "model", ask, outcome, durationMs };
  if (misdirectsSecret(live, model)) {
    const message = `The model "${model.name}" has been deleted, and its secrets no longer go to its host.`;
    return inputOf({ type: "failure", failure: { cause: "rejected", message } }, 0);
  }
  const startedAt = performance.now();
  const stream = randomHex(6);
  const deltas = gatherDeltas((text) =>
    publishNews(runtime, run.id, { type: "delta", seq: run.seq, stream, text }),
  );
  const outcome = await askModel({
    outbound: runtime.outbound,
    model,
    secret: live.secret,
    secrets: live.secrets,
    prompt,
    signal,
    onText: type === "ask" ? deltas.push : undefined,
  }).finally(deltas.end);
  const durationMs = Math.round(performance.now() - startedAt);
  // Reported here and not from the commit: a reply that is never committed was still paid for.
  runtime.telemetry.modelCalled({
    run,
    purpose: type === "ask" ? "reply" : "summary",
    model,
    prompt,
    outcome,
    aborted: signal.aborted,
    durationMs,
    redact: live.redact,
  });
  return inputOf(outcome, durationMs);
}
