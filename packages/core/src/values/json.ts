/**
 * JSON that survives a round trip: every digit of a number, and the order of keys. Use these two
 * functions, not the global ones, for anything a model, tool or user wrote.
 */

/** A number that a double would round, kept as the digits that were written. */
export class ExactNumber {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
  toString(): string {
    return this.text;
  }
  /** The built-in serialiser cannot write bare digits, so `stringifyJson` is told to take over. */
  toJSON(): string {
    needsExactWriter = true;
    return this.text;
  }
}

export type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Parsed = { ok: true; value: Json } | { ok: false; error: string };

/** Deeper documents are refused, so that no recursive reader can overflow the stack. */
export const MAX_JSON_DEPTH = 128;

let needsExactWriter = false;

/** JavaScript moves integer-like keys to the front; this remembers where they stood. */
const writtenOrder = new WeakMap<object, string[]>();

/** A long number or an exponent where a value can stand, or a key of digits. */
const MAY_LOSE_DETAIL = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]{1,15}[eE])|"\d+"\s*:|\\u003\d/;
const SCALAR = /[^\s,\]}]+/y;

export function isJsonObject(value: unknown): value is JsonObject {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof ExactNumber)
  );
}

/** Throws a `SyntaxError` for text that is not JSON or nests deeper than `maxDepth`. */
export function parseJson(text: string, maxDepth = MAX_JSON_DEPTH): Json {
  const value = JSON.parse(text) as Json;
  if (text.length > 2 * maxDepth && nestsDeeper(value, maxDepth)) {
    throw new SyntaxError(`JSON nests deeper than ${maxDepth} levels`);
  }
  return MAY_LOSE_DETAIL.test(text) ? readExactly(text) : value;
}

export function tryParseJson(text: string): Parsed {
  try {
    return { ok: true, value: parseJson(text) };
  } catch (error) {
    return { ok: false, error: (error as Error).message };
  }
}

/** What expressions see as `result`: the parsed JSON, or the text if it is not JSON. */
export function jsonOrText(text: string): Json {
  const parsed = tryParseJson(text);
  return parsed.ok ? parsed.value : text;
}

/** Escapes NUL and lone surrogates, so the output is safe in a Postgres `text` column. */
export function stringifyJson(value: unknown): string {
  needsExactWriter = false;
  const text = JSON.stringify(value);
  return needsExactWriter ? write(value, keysAsWritten) : text;
}

/** One text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return write(value, sortedKeys);
}

function sortedKeys(object: object): string[] {
  return Object.keys(object).sort();
}

/** The keys of a parsed object in the order they were written. */
export function keysAsWritten(object: object): string[] {
  const keys = Object.keys(object);
  const written = writtenOrder.get(object);
  if (!written) return keys;
  return [...new Set([...written.filter((key) => Object.hasOwn(object, key)), ...keys])];
}

export function entriesAsWritten(object: JsonObject): [string, Json][] {
  return keysAsWritten(object).map((key) => [key, object[key] ?? null]);
}

/** Like `Object.fromEntries`, but `stringifyJson` keeps the order given. */
export function objectOf(entries: [string, Json][]): JsonObject {
  const object: JsonObject = Object.fromEntries(entries);
  const keys = entries.map(([key]) => key);
  if (!keys.some((key) => /^\d+$/.test(key))) return object;
  writtenOrder.set(object, keys);
  // The built-in serialiser looks up `toJSON` on every object, whether or not it is one of its keys.
  const member = object.toJSON;
  const get = () => {
    needsExactWriter = true;
    return member;
  };
  return Object.defineProperty(object, "toJSON", { get, configurable: true });
}

function nestsDeeper(value: Json, allowed: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (allowed === 0) return true;
  for (const member of Object.values(value)) if (nestsDeeper(member, allowed - 1)) return true;
  return false;
}

/** Reads text that the built-in parser has already accepted. */
function readExactly(text: string): Json {
  let at = 0;
  const peek = () => {
    while (" \t\r\n,:".includes(text.charAt(at))) at++;
    return text[at];
  };
  const string = (): string => {
    const start = at++;
    while (text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
    return JSON.parse(text.slice(start, ++at));
  };
  const members = <T>(close: string, read: () => T): T[] => {
    const found: T[] = [];
    for (at++; peek() !== close; ) found.push(read());
    at++;
    return found;
  };
  const value = (): Json => {
    const first = peek();
    if (first === '"') return string();
    if (first === "[") return members("]", value);
    if (first === "{") return objectOf(members<[string, Json]>("}", () => [string(), value()]));
    SCALAR.lastIndex = at;
    const token = SCALAR.exec(text)?.[0] ?? "";
    at += token.length;
    return /^[-\d]/.test(token) ? numberOf(token) : JSON.parse(token);
  };
  return value();
}

/** A plain number where a double holds the written value, else the digits themselves. */
export function numberOf(text: string): number | ExactNumber {
  const number = Number(text);
  const unsafe = Math.abs(number) > Number.MAX_SAFE_INTEGER;
  return unsafe || significant(String(number)) !== significant(text)
    ? new ExactNumber(text)
    : number;
}

function significant(text: string): string {
  const digits = text.replace(/[eE].*/, "").replace(/\D/g, "");
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return digits.slice(0, end).replace(/^0+/, "");
}

function write(value: unknown, keysOf: (object: object) => string[]): string {
  if (typeof value !== "object" || value === null || value instanceof Date) {
    return JSON.stringify(value) ?? "null";
  }
  if (value instanceof ExactNumber) return value.text;
  if (Array.isArray(value)) return `[${value.map((item) => write(item, keysOf)).join(",")}]`;
  let members = "";
  for (const key of keysOf(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined)
      members += `${members && ","}${JSON.stringify(key)}:${write(member, keysOf)}`;
  }
  return `{${members}}`;
}
