/** Reading the whole thread, whether a call is loaded or archived. */
import { memoByIdentity, type Outcome, type PastCall } from "@countersign/core";
import {
  type Call,
  isPastCall,
  outcomeOf,
  parsedResult,
  pastCall,
  pastCalls,
} from "@countersign/gate";
import type { ChangeBuilder } from "../run/builder.ts";
import type { RunState } from "../run/state.ts";
import {
  type Answer,
  type Archive,
  type CallSummary,
  placeAt,
  type Question,
  type QuestionType,
} from "./questions.ts";

const CALL_ID = /^[\w-]{1,64}$/;

/** Undefined if the thread has no archive, or the answer has yet to be read. */
export function askArchive<Type extends QuestionType>(
  { archive, ctx }: ChangeBuilder,
  question: Question<Type> & { type: Type },
): Answer<Type> | undefined {
  const mayKnow = archive && (archive.isRunOnly ? question.type === "find" : archive.entries > 0);
  return mayKnow ? ctx.archive?.ask(question) : undefined;
}

export function placeOf({ archive }: Pick<RunState, "archive">, { runId, request }: Call): number {
  return placeAt(archive?.turns.get(runId) ?? 1, request.proposedSeq);
}

/** A call's outcome with all of its text, where the loaded one may be a preview. */
export function wholeOutcome(builder: ChangeBuilder, call: Call): Outcome | null {
  return outcomeOf(wholeCall(builder, call));
}

function wholeCall(builder: ChangeBuilder, call: Call): Call {
  const whole = outcomeOf(call)?.whole;
  return (whole && askArchive(builder, { type: "call", id: call.id, chars: whole.chars })) || call;
}

/** A call of the thread with its whole outcome, by the id that the model was shown or by its own. */
export function findShown(builder: ChangeBuilder, id: unknown): Call | undefined {
  if (typeof id !== "string" || !CALL_ID.test(id)) return undefined;
  const loaded = builder.calls.find((call) => call.request.shownId === id || call.id === id);
  if (loaded) return wholeCall(builder, loaded);
  const found = askArchive(builder, { type: "find", id });
  return (
    (found && askArchive(builder, { type: "call", id: found.id, chars: found.chars })) ?? undefined
  );
}

/** What expressions see as `calls`. An archived result is read only if an expression looks at it. */
export function allPastCalls(builder: ChangeBuilder): PastCall[] {
  const summaries = askArchive(builder, { type: "past_calls" });
  const { archive } = builder.ctx;
  if (!summaries || !archive) return pastCalls(builder.calls);
  const archivedIds = new Set(summaries.map(({ id }) => id));
  const loaded = builder.calls.filter((call) => isPastCall(call) && !archivedIds.has(call.id));
  return [
    ...archivedPastCalls(archive)(summaries),
    ...loaded.map((call) => ({ place: placeOf(builder, call), past: pastCall(call) })),
  ]
    .sort((a, b) => a.place - b.place)
    .map(({ past }) => past);
}

const archivedPastCalls = memoByIdentity((archive: Archive) =>
  memoByIdentity((summaries: CallSummary[]) =>
    summaries.map((summary) => ({
      place: summary.place,
      past: archivedPastCall(archive, summary),
    })),
  ),
);

function archivedPastCall(
  archive: Archive,
  { id, runId, tool, args, at, chars }: CallSummary,
): PastCall {
  function outcome(): Outcome {
    const call = archive.ask({ type: "call", id, chars });
    return (call && outcomeOf(call)) ?? {};
  }
  return {
    id,
    run_id: runId,
    tool,
    args,
    get result_text() {
      return outcome().result ?? "";
    },
    at: new Date(at),
    get result() {
      return parsedResult(outcome());
    },
  };
}
