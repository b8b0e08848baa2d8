/** Where in a thread a value was seen. What the model wrote is never evidence. */
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonOrText,
  type Labels,
  MAX_NESTED_PATHS,
  MAX_PATH_CHARS,
  type MessageBody,
  memoByIdentity,
  type Principal,
  SEEN_IN,
  type SeenIn,
  type WorkflowStep,
} from "@countersign/core";
import { type Call, mayHaveBeenSent, outcomeOf, quotesTool } from "@countersign/gate";
import type { ChangeBuilder } from "../run/builder.ts";
import type { Message } from "./message.ts";
import { instructionsFor } from "./render.ts";
import { type Budget, hasText, hasToken, tokensOf, wordsOf } from "./tokens.ts";

/** Past these limits a value counts as seen nowhere, which is the weakest label. */
const MAX_SCANNED_CHARS = 100_000_000;
const MAX_CARRIED_TOKENS = 2000;
/** What looking at one more text costs, in characters scanned. */
const SOURCE_COST = 16;

interface Source {
  label: SeenIn;
  text: string;
  /** The arguments of the call that returned `text`, in lower case. */
  asked?: string;
  /** That call may have stored its arguments, where a later one can find them. */
  stores?: boolean;
}

const rank = (label: SeenIn) => SEEN_IN.indexOf(label);
const weaker = (a: SeenIn, b: SeenIn) => (rank(a) > rank(b) ? a : b);

/** A label for each argument and dotted path. A list or object gets its weakest member's. */
export function seenIn(builder: ChangeBuilder, args: JsonObject): Record<string, SeenIn> {
  const labelOf = labeller(builder, identifiersOf);
  const labels = new Map<string, SeenIn>();
  // A key with a dot in it can spell another value's path, and must not raise its label.
  let dropped = false;
  const visit = (value: Json, path: string, nested: boolean): SeenIn => {
    const members = membersOf(value)?.map(([key, member]) =>
      visit(member, path.length > MAX_PATH_CHARS ? path : `${path}.${key}`, true),
    );
    const own = members
      ? members.reduce(weaker, members.length > 0 ? "user" : "model")
      : labelOf(value);
    const hasRoom = labels.size < MAX_NESTED_PATHS || labels.has(path);
    if (nested && !(hasRoom && path.length <= MAX_PATH_CHARS)) dropped = true;
    else labels.set(path, weaker(own, labels.get(path) ?? own));
    return own;
  };
  for (const [key, value] of Object.entries(args)) visit(value, key, false);
  if (dropped) for (const key of Object.keys(args)) if (key.includes(".")) labels.set(key, "model");
  return Object.fromEntries(labels);
}

/** The labels of a value's members and their tokens, to go with it to a child or a parent. */
export function labelsOf(builder: ChangeBuilder, value: Json): Labels {
  // The other run gives each word of a carried text its label, so each word must deserve it here.
  const labelOf = labeller(builder, wordsOf);
  const leaves = leavesOf(typeof value === "string" ? jsonOrText(value) : value, false);
  const candidates = new Set([...leaves, ...leaves.flatMap(tokensOf)].slice(0, MAX_CARRIED_TOKENS));
  const labels: Labels = {};
  for (const candidate of candidates) {
    const label = labelOf(candidate);
    if (label === "model") continue;
    labels[label] ??= [];
    labels[label].push(candidate);
  }
  return labels;
}

/** A result that repeats an argument sets it among words of its own, so a trusted text is only as good as its parts. */
function labeller(
  builder: ChangeBuilder,
  partsOf: (text: string) => string[],
): (value: Json) => SeenIn {
  const find = finder(builder);
  return (value) => {
    const label = find(value);
    if (label !== "trusted" || typeof value !== "string") return label;
    return partsOf(value).map(find).reduce(weaker, label);
  };
}

/** Plain words and short numbers are left out, or a search for "lamp" could not make "Desk Lamp" trusted. */
function identifiersOf(text: string): string[] {
  const words = wordsOf(text);
  return words.length === 1
    ? words
    : words.filter((word) => word.length >= 4 && /\P{L}/u.test(word));
}

const budgetsOf = memoByIdentity((_builder: ChangeBuilder) => ({
  untrusted: { chars: MAX_SCANNED_CHARS },
  others: { chars: MAX_SCANNED_CHARS },
}));

/**
 * Untrusted text has a budget of its own, so that no amount of it can hide what the user said. All
 * the calls of a reply share the two, or one long text could stall the process once for each.
 */
function finder(builder: ChangeBuilder): (value: Json) => SeenIn {
  const sources = sourcesOf(builder);
  const untrusted = sources.filter(({ label }) => label === "untrusted");
  const others = sources.filter(({ label }) => label !== "untrusted");
  const budget = budgetsOf(builder);
  const search = (spellings: string[]) => {
    const label = strongest(others, spellings, budget.others);
    return label === "model" ? strongest(untrusted, spellings, budget.untrusted) : label;
  };
  const found = new Map<Json, SeenIn>();
  return (value) => {
    const label = found.get(value) ?? search(spellingsOf(value));
    found.set(value, label);
    return label;
  };
}

function strongest(sources: Source[], spellings: string[], budget: Budget): SeenIn {
  let best: SeenIn = "model";
  let stored = false;
  for (const source of sources) {
    if (best === "user" || budget.chars < 0) break;
    budget.chars -= SOURCE_COST;
    // A trusted read is no evidence for a value that the model had written to that system earlier.
    stored ||= source.stores === true && isEcho(source, spellings, budget);
    const isResult = source.label === "trusted" && source.asked !== undefined;
    if (rank(source.label) >= rank(best) || (stored && isResult)) continue;
    const seen = spellings.some((text) => hasToken(source.text, text, budget));
    if (seen && !isEcho(source, spellings, budget) && budget.chars >= 0) best = source.label;
  }
  return best;
}

/** 25 is also written 25.0 and 25.00. */
function spellingsOf(value: Json): string[] {
  if (typeof value !== "number") return [String(value)];
  return [
    String(value),
    ...[value.toFixed(1), value.toFixed(2)].filter((text) => Number(text) === value),
  ];
}

/** Looser than a token match, since a tool may change the case of what it repeats, or cut it out of a longer text. */
function isEcho({ asked }: Source, spellings: string[], budget: Budget): boolean {
  if (asked === undefined) return false;
  return spellings.some((text) => {
    const lower = text.toLowerCase();
    return lower.length < 4 ? hasToken(asked, lower, budget) : hasText(asked, lower, budget);
  });
}

const principalSource = memoByIdentity(
  ({ id, attributes }: Principal): Source => ({
    label: "user",
    text: [id, ...leavesOf(attributes, false)].join("\n"),
  }),
);

/** Constants in a workflow are the developer's words, like instructions. */
const workflowSource = memoByIdentity((workflow: WorkflowStep[]): Source => {
  const texts = workflow.flatMap((step) => [
    ...Object.values(step.arguments ?? {}),
    step.for_each ?? "",
    step.instructions ?? "",
  ]);
  return { label: "trusted", text: texts.join("\n") };
});

function sourcesOf({ run, messages, calls, ctx }: ChangeBuilder): Source[] {
  const workflow = ctx.pinned.agents.get(run.agent)?.workflow;
  const sources = [principalSource(run.principal), ...(workflow ? [workflowSource(workflow)] : [])];
  const instructions = instructionsFor(messages, run.id);
  for (const message of messages) {
    if (message.kind === "reply" || message.source === "tool") continue;
    // A step's instructions count only through the workflow above, since a fork copies other runs' too.
    if (message.source === "developer" && !instructions.includes(message)) continue;
    const own = messageSources(message);
    // A parent's `trusted` labels may rest on its instructions, so they hold only for its child.
    const isStale = message.body.labels && !(run.parent && message.runId === run.id);
    sources.push(...(isStale ? own.filter(({ label }) => label !== "trusted") : own));
  }
  for (const call of calls) {
    const outcome = outcomeOf(call);
    if (!outcome && call.attempts.count === 0) continue;
    const own = callSources(call);
    const isEarlierChild = outcome?.labels && (call.runId !== run.id || call.request.copy);
    sources.push(...(isEarlierChild ? withoutTrustedEchoes(own) : own));
  }
  return sources;
}

/** What an earlier run's child merely repeated may have been trusted only by that run's instructions. */
function withoutTrustedEchoes(sources: Source[]): Source[] {
  const asked = sources.find(({ stores }) => stores)?.asked;
  return sources.map((source) => (source.label === "trusted" ? { ...source, asked } : source));
}

const messageSources = memoByIdentity(({ source, trust, body }: Message): Source[] => {
  if (source === "model" || source === "runtime") return carriedSources(body.labels);
  const label = trust === "untrusted" ? trust : source === "user" ? "user" : "trusted";
  return [{ label, text: textOf(body) }];
});

const callSources = memoByIdentity((call: Call): Source[] => {
  const asked = leavesOf(call.request.arguments, true).join("\n").toLowerCase();
  const wasSent = mayHaveBeenSent(call) || call.request.copy !== undefined;
  // A child may write whatever it is given, though the call that starts it is a read.
  // A fork's copy of that call shows it only by its labels.
  const isChild = call.attempts.child !== undefined || outcomeOf(call)?.labels !== undefined;
  const stores = wasSent && (call.request.effect === "write" || isChild);
  const results = resultSources(call, asked);
  return stores ? [...results, { label: "model", text: "", asked, stores }] : results;
});

function resultSources(call: Call, asked: string): Source[] {
  const { trust, isEvidence } = call;
  const outcome = outcomeOf(call);
  if (!outcome || !quotesTool(outcome)) return [];
  // A child's labels say where each value was seen, so repeating an argument raises none.
  if (outcome.labels) return carriedSources(outcome.labels).map((one) => ({ ...one, asked: "" }));
  if (trust === "trusted" && !(isEvidence && outcome.result !== undefined)) return [];
  const text = leavesOf(jsonOrText(outcome.result ?? outcome.error?.message ?? ""), true);
  return [{ label: trust, text: text.join("\n"), asked }];
}

function carriedSources(labels: Labels = {}): Source[] {
  return Object.entries(labels).map(([label, values]) => ({
    label: label as SeenIn,
    text: values.join("\n"),
  }));
}

function textOf({ text, value }: MessageBody): string {
  return text ?? leavesOf(value ?? null, true).join("\n");
}

function membersOf(value: Json): [string, Json][] | null {
  return Array.isArray(value) || isJsonObject(value) ? Object.entries(value) : null;
}

/** The scalars of a value as text, so that JSON's escapes do not hide the edges of tokens. */
function leavesOf(value: Json, withKeys: boolean, leaves: string[] = []): string[] {
  const members = membersOf(value);
  if (!members) leaves.push(String(value));
  for (const [key, member] of members ?? []) {
    if (withKeys && !Array.isArray(value)) leaves.push(key);
    leavesOf(member, withKeys, leaves);
  }
  return leaves;
}
