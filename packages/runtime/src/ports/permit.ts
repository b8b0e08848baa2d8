import type { EffectContext, PermitEffect } from "@countersign/engine";
import type { PermitReply } from "@countersign/gate";
import type { Turns } from "../pacing/turns.ts";
import type { LiveContext } from "./step-context.ts";

/** A call that has not started this soon after its turn asks for another, or calls could bunch up. */
const START_WITHIN_MS = 2000;
/** How long a permit lasts until its call's intent is stored. It is long, since a commit may have to wait. */
const UNUSED_MS = 30_000;

/** The engine's port for tools' limits. */
export async function takePermit(
  turns: Turns,
  { attempt, holder, limiters }: PermitEffect,
  { run, signal }: EffectContext<LiveContext>,
): Promise<PermitReply> {
  const request = { runId: run.id, limiters, waiter: holder, holder, holdMs: UNUSED_MS };
  const turn = await turns.take(run.tenantId, request, signal);
  if (turn.type === "refused") throw new Error("Only a model's limiter refuses a request");
  if (turn.type === "granted") return { attempt, until: Date.now() + START_WITHIN_MS };
  return { attempt, dueAt: Date.now() + Math.ceil(turn.waitMs), limiter: turn.limiter };
}
