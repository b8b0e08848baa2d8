import { addSpan, SHORTEST_PATTERN, type Span, StringMatcher } from "./string-matcher.ts";

const REDACTED = "[redacted]";
/** A shorter secret would match ordinary text by chance, so it is not redacted. */
const SHORTEST_SECRET = SHORTEST_PATTERN;
const SHORTEST_BASE64 = 8;
const NEVER_ESCAPED = /^[\w.-]*$/;

/**
 * Redacts the secrets of all the lists, as written and in their JSON, URL and base64 encodings.
 * Secrets that contain or overlap each other are redacted whole, as one. Pass a long list as the
 * same array each time: what is built for it is then shared.
 */
export function createRedactor(...lists: string[][]): (text: string) => string {
  const matchers = lists.map(matcherOf);
  return (text) =>
    mask(text, union(matchers.map((matcher) => matcher().find(text))), 0, text.length);
}

/** Redacts a text that comes in pieces. What it returns adds up to the whole text, redacted. */
export interface StreamRedactor {
  /** Holds back any ending that could be the start of a secret. */
  push(piece: string): string;
  flush(): string;
}

export function createStreamRedactor(...lists: string[][]): StreamRedactor {
  const matchers = lists.map(matcherOf);
  let held = "";
  /** How much of `held` belongs to a secret whose mark has been returned already. */
  let masked = 0;

  function take(text: string, isLast: boolean): string {
    const scans = matchers.map((matcher) => matcher().scan(text));
    const cut = Math.min(text.length, ...(isLast ? [] : scans.map((scan) => scan.partialStart)));
    const spans = union([masked > 0 ? [[0, masked]] : [], ...scans.map((scan) => scan.spans)]);
    const from = masked > 0 ? (spans.shift()?.[1] ?? 0) : 0;
    const begun = spans.filter(([start]) => start < cut);
    held = text.slice(cut);
    masked = Math.max(0, (begun.at(-1)?.[1] ?? from) - cut);
    return mask(text, begun, from, cut);
  }

  return { push: (piece) => take(held + piece, false), flush: () => take(held, true) };
}

function mask(text: string, spans: Span[], from: number, to: number): string {
  let at = from;
  const kept = spans.map(([start, end]) => {
    const before = text.slice(at, start);
    at = end;
    return before;
  });
  kept.push(text.slice(at, to));
  return kept.join(REDACTED);
}

function union(lists: Span[][]): Span[] {
  const found = lists.filter((spans) => spans.length > 0);
  if (found.length < 2) return found[0] ?? [];
  const joined: Span[] = [];
  for (const [start, end] of found.flat().sort((a, b) => a[1] - b[1])) addSpan(joined, start, end);
  return joined;
}

const built = new WeakMap<string[], { secrets: string[]; matcher(): StringMatcher }>();

/** The matcher is built when it is first used, and again only if the list has changed. */
function matcherOf(list: string[]): () => StringMatcher {
  const known = built.get(list);
  const isCurrent =
    known?.secrets.length === list.length && list.every((one, at) => one === known.secrets[at]);
  if (isCurrent) return known.matcher;
  const secrets = [...list];
  let ready: StringMatcher | undefined;
  const matcher = () => (ready ??= new StringMatcher(secretForms(secrets)));
  built.set(list, { secrets, matcher });
  return matcher;
}

function secretForms(secrets: string[]): string[] {
  return [...new Set(secrets.flatMap((secret) => [secret, secret.trim()]))]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap(formsOf);
}

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const plain = [...new Set([secret, ...base64Forms(bytes)])];
  const inJson = plain.flatMap((form) =>
    NEVER_ESCAPED.test(form) ? form : [form, ...jsonForms(form)],
  );
  const inUrl = [
    encodeURIComponent(wellFormed),
    // Python's `quote` leaves slashes as they are.
    encodeURIComponent(wellFormed).replaceAll("%2F", "/"),
    new URLSearchParams({ "": wellFormed }).toString().slice(1),
  ];
  const lowerHex = (form: string) => form.replace(/%[0-9A-F]{2}/g, (hex) => hex.toLowerCase());
  return [...new Set([...inJson, ...inUrl, ...inUrl.map(lowerHex)])];
}

/** JSON escaping varies. The last five forms are PHP's, Python's, Go's, Gson's and .NET's. */
function jsonForms(text: string): string[] {
  const once = escapeJson(text);
  const hex = (unit: string) => unit.charCodeAt(0).toString(16).padStart(4, "0");
  const unicode = (unit: string) => `\\u${hex(unit)}`;
  const upper = (match: string) => `\\u${hex(match.slice(-1)).toUpperCase()}`;
  return [
    once,
    escapeJson(once),
    once.replaceAll("/", "\\/"),
    once.replace(/[\u0080-\uffff]/g, unicode),
    once.replace(/[<>&]/g, unicode),
    once.replace(/[<>&=']/g, unicode),
    once.replace(/\\"|[<>&+'`\u0080-\uffff]/g, upper),
  ];
}

function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Inside a longer text, as in Basic authentication, a secret encodes in one of three alignments. */
function base64Forms(bytes: Buffer): string[] {
  const inner = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)),
  );
  return [bytes, ...inner]
    .flatMap((part) => [part.toString("base64"), part.toString("base64url")])
    .filter((form) => form.length >= SHORTEST_BASE64);
}
