/** Between the run's records and their rows. */
import {
  type Call,
  jsonOrText,
  MAX_JSON_DEPTH,
  type Message,
  type MessageBody,
  type Origin,
  type Outcome,
  parseJson,
  type Run,
  readArguments,
  type Seal,
  sealSchema,
  stringifyJson,
} from "@countersign/core";

/** A stored value is wrapped in a few more levels than it came with. */
export function parseStored<T>(text: string): T {
  return parseJson(text, 2 * MAX_JSON_DEPTH) as T;
}

/** The content of a run's event, parsed; empty if it has been erased. */
export type ContentOf = <T>(runId: string, seq: number) => Partial<T>;

export interface ContentRow {
  run_id: string;
  seq: number;
  body: string;
}

export function contentReader(rows: ContentRow[]): ContentOf {
  const texts = new Map(rows.map((row) => [`${row.run_id}/${row.seq}`, row.body]));
  const parsed = new Map<string, object>();
  return (runId, seq) => {
    const key = `${runId}/${seq}`;
    const content = parsed.get(key) ?? parseStored<object>(texts.get(key) ?? "{}");
    parsed.set(key, content);
    return content;
  };
}

export interface RunRow {
  origin: string;
  state: string;
  opening?: string | null;
}

export function originText(run: Origin): string {
  const { id, tenantId, threadId, agent, agentVersion, revision, principal, metadata } = run;
  const { parent, depth, rollbackOf, forkOf, traceparent, createdAt } = run;
  const identity = { id, tenantId, threadId, agent, agentVersion, revision, principal, metadata };
  return stringifyJson({
    ...identity,
    parent,
    depth,
    rollbackOf,
    forkOf,
    traceparent,
    createdAt,
  } satisfies Origin);
}

type Changing = Omit<Run, keyof Origin | "input" | "opening">;

export function stateText(run: Run): string {
  const { status, waitingOn, dueAt, tainted, output, stop, usage, progress, endedAt, seq, head } =
    run;
  return stringifyJson({
    status,
    waitingOn,
    dueAt,
    tainted,
    output,
    stop,
    usage,
    progress,
    endedAt,
    seq,
    head,
  } satisfies Changing);
}

export function runOf(row: RunRow, input: MessageBody = {}): Run {
  // Parsed as one object, which V8 then copies far faster than one that was merged from several.
  const members = `${row.origin.slice(1, -1)},${row.state.slice(1, -1)}`;
  const run = parseStored<Run>(`{${members},"opening":${row.opening ?? null},"input":null}`);
  run.input = input;
  return run;
}

export interface MessageRow {
  id: string;
  run_id: string;
  position: number;
  seq: number;
  kind: Message["kind"];
  source: Message["source"];
  authority: Message["authority"];
  trust: Message["trust"];
  call_id: string | null;
  shown_chars: number | null;
  created_at: Date | string;
}

export function messageOf(row: MessageRow, contentOf: ContentOf): Message {
  const { id, position, seq, kind, source, authority, trust } = row;
  return {
    id,
    runId: row.run_id,
    position,
    seq,
    kind,
    source,
    authority,
    trust,
    callId: row.call_id ?? undefined,
    shownChars: row.shown_chars ?? undefined,
    createdAt: new Date(row.created_at).getTime(),
    body: contentOf<MessageBody>(row.run_id, seq),
  };
}

type Written = "tool" | "proposed" | "arguments" | "opaque";
export type CallState = Omit<Call, Written | "outcome">;

/** A call's row points to its arguments and outcome, which its events' contents hold. */
export function callText(call: Call): string {
  return JSON.stringify({
    ...call,
    tool: undefined,
    proposed: undefined,
    arguments: undefined,
    opaque: undefined,
    outcome: undefined,
  });
}

export function callOf(state: CallState, contentOf: ContentOf): Call {
  const { runId, proposedSeq, argumentsSeq, outcomeSeq } = state;
  const { tool = "", proposed = "", opaque } = contentOf<Pick<Call, Written>>(runId, proposedSeq);
  const asProposed = () => {
    const read = readArguments(proposed);
    return "value" in read ? read.value : null;
  };
  const args = contentOf<Pick<Call, Written>>(runId, argumentsSeq).arguments ?? asProposed();
  const outcome = outcomeSeq === null ? null : outcomeOf(contentOf<Outcome>(runId, outcomeSeq));
  return { ...state, tool, proposed, opaque, arguments: args, outcome };
}

/** An imported call's content holds its proposal as well. */
function outcomeOf({ result, error, labels }: Outcome): Outcome {
  return { result, error, labels };
}

/** A seal that cannot be read counts as missing. */
export function sealOf(text: string | null): Seal | null {
  return text === null ? null : (sealSchema.safeParse(jsonOrText(text)).data ?? null);
}
