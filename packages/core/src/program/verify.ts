/** From an answer to the run's output: its schema first, then each verifier in turn. */
import { type Call, type ErrorClass, quotesTool } from "../call/call.ts";
import { pastCalls, resultFacts, runFacts } from "../call/facts.ts";
import { proposeComputed } from "../call/propose.ts";
import type { Verifier } from "../config/agent.ts";
import { inputOf } from "../run/create.ts";
import { type Draft, required } from "../run/draft.ts";
import { endRun, stopRun } from "../run/end.ts";
import type { Progress } from "../run/state.ts";
import { toolAuthor } from "../thread/message.ts";
import type { Json } from "../values/json.ts";
import { describeErrors } from "../values/problem.ts";
import { abbreviate } from "../values/text.ts";
import { checkCitations } from "./citations.ts";
import { countErrors } from "./loop.ts";
import { readOutput } from "./output.ts";

/** How much of a result a verdict repeats. The call that it names has the whole. */
const EVIDENCE_CHARS = 2000;

/** Why an answer is refused. `reason` is in the service's or the developer's words; `detail` may quote the answer. */
interface Refusal {
  reason: string;
  detail?: string | undefined;
}

const textOf = ({ reason, detail }: Refusal) => (detail ? `${reason} ${detail}` : reason);

type Verifying = NonNullable<Progress["verifying"]>;

/** Takes up the end of a free loop. */
export function conclude(draft: Draft, end: NonNullable<Progress["loopEnd"]>): boolean {
  draft.progress.loopEnd = undefined;
  if ("error" in end) stopRun(draft, end.error);
  else offerOutput(draft, outputOf(draft, end.message));
  return true;
}

export function answerText({ messages }: Draft, messageId: string): string {
  return messages.findLast(({ id }) => id === messageId)?.body.text ?? "";
}

export function outputOf(draft: Draft, messageId: string): Json {
  const text = answerText(draft, messageId);
  const parsed = draft.agent.output_schema && readOutput(text);
  return parsed === undefined ? text : parsed;
}

export function offerOutput(draft: Draft, output: Json): void {
  const schema = draft.agent.output_schema;
  const validation = schema
    ? draft.ctx.validate(schema, output)
    : ({ ok: true, value: output } as const);
  if (validation.ok) {
    draft.progress.verifying = { output: validation.value, index: 0 };
  } else {
    const detail = abbreviate(describeErrors(validation.errors), 2000);
    sendBack(draft, "schema", { reason: "The answer does not match the output schema.", detail });
  }
}

export function verifyNext(draft: Draft, { output, index }: Verifying): boolean {
  const verifier = draft.agent.verifiers?.[index];
  if (!verifier) {
    endRun(draft, { code: "completed", message: "The run completed." }, output);
  } else if (verifier.type === "tool") {
    const proposal = {
      tool: verifier.tool,
      requestedBy: "verifier",
      subject: verifier.id,
    } as const;
    proposeComputed(draft, proposal, verifier.arguments, variablesOf(draft, output));
  } else if (verifier.type === "citations") {
    const { faults, checked } = checkCitations(output, draft.calls);
    const refusal = { reason: "Its citations do not hold.", detail: faults.join(" ") };
    judge(draft, verifier, faults.length > 0 ? refusal : null, { citations: checked });
  } else {
    const fault = faultOf(draft, verifier.check, variablesOf(draft, output), verifier.message);
    judge(draft, verifier, fault, { check: verifier.check });
  }
  return true;
}

/** Once a tool verifier's call has its result. */
export function closeCheck(draft: Draft, [first]: Call[]): void {
  const { output, index } = required(draft.progress.verifying, "the output under test");
  const verifier = draft.agent.verifiers?.[index];
  const call = required(first, "the verifier's call");
  if (verifier?.type !== "tool") return;
  const outcome = required(call.outcome, "the outcome of the verifier's call");
  const { result, error } = outcome;
  const variables = { ...variablesOf(draft, output), ...resultFacts(result ?? "") };
  const fault = error
    ? { reason: `Its call failed (${error.code}).` }
    : faultOf(draft, verifier.check, variables, "Its result does not pass the check.");
  const text = result ?? error?.message ?? "";
  const evidence = { check: verifier.check, result: abbreviate(text, EVIDENCE_CHARS) };
  judge(draft, verifier, fault, evidence, call);
  if (fault === null || draft.ended) return;
  // The tool's words are data. They go beside the notice, never into it.
  const maxChars = draft.ctx.pinned.tools.get(call.tool)?.max_result_chars ?? EVIDENCE_CHARS;
  draft.addMessage(toolAuthor("document", quotesTool(outcome) ? call.trust : "trusted"), {
    name: `result of verifier ${verifier.id}`,
    text: abbreviate(text, maxChars),
  });
}

function variablesOf(draft: Draft, output: Json): Record<string, unknown> {
  return { ...runFacts(draft), output, input: inputOf(draft.run), calls: pastCalls(draft.calls) };
}

function faultOf(
  { ctx }: Draft,
  check: string,
  variables: Record<string, unknown>,
  reason: string,
): Refusal | null {
  const verdict = ctx.evaluate(check, variables);
  if (!verdict.ok)
    return {
      reason,
      detail: `(The check could not be evaluated: ${abbreviate(verdict.error, 300)})`,
    };
  return verdict.value === true ? null : { reason };
}

function judge(
  draft: Draft,
  { id, type }: Verifier,
  fault: Refusal | null,
  evidence: object,
  call?: Call,
): void {
  const verifying = required(draft.progress.verifying, "the output under test");
  const data = { verifier: id, type, tool_call_id: call?.id };
  draft.emit(fault === null ? "verifier.passed" : "verifier.failed", data, {
    reason: fault && textOf(fault),
    ...evidence,
  });
  if (fault === null) draft.progress.verifying = { ...verifying, index: verifying.index + 1 };
  else
    sendBack(draft, "verification", {
      ...fault,
      reason: `The answer failed the verifier "${id}". ${fault.reason}`,
    });
}

/** Returns the answer to the model with the reason. A workflow that ended on a tool has nobody to return it to. */
function sendBack(draft: Draft, errorClass: ErrorClass, refusal: Refusal): void {
  const { progress } = draft;
  progress.verifying = undefined;
  if (progress.workflow) {
    const { last, results } = progress.workflow;
    const result = last === null ? undefined : results[draft.agent.workflow?.[last]?.id ?? ""];
    if (last === null || !result || !("message" in result)) {
      endRun(draft, { code: "workflow_failed", message: textOf(refusal) });
      return;
    }
    const loopingSince = draft.run.usage.steps;
    progress.workflow = { ...progress.workflow, step: last, loopingSince, sentBack: true };
  }
  if (refusal.detail) draft.quote("faults", refusal.detail);
  const pointer = refusal.detail ? ' The document "faults" has the details.' : "";
  draft.notice(`${refusal.reason}${pointer} Correct this, and answer again.`);
  countErrors(draft, [errorClass]);
  if (progress.loopEnd && "error" in progress.loopEnd) {
    const { code, message } = progress.loopEnd.error;
    progress.loopEnd = { error: { code, message: `${message} ${textOf(refusal)}` } };
  }
}
