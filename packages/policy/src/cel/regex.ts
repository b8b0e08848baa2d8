import { abbreviate } from "@countersign/core";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Meter } from "./meter.ts";
import { Failure } from "./value.ts";

const MAX_PATTERN_LENGTH = 1024;
const MAX_PATTERN_SIZE = 5000;
const LAST_FOLDED = 0x1e943;

const PIECE =
  /\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\{(\d+)(?:,(\d*))?\}|./gs;

const compiled = new LRUCache<string, RE2JS | Failure>({ max: 64 });

/** The pattern's length with its counted repeats written out, which is what compiling it costs. */
function expandedSize(pattern: string): number {
  const outer: number[] = [];
  let size = 0;
  let last = 0;
  for (const [piece, min, max] of pattern.matchAll(PIECE)) {
    if (piece === "(") {
      outer.push(size);
      size = 0;
    } else if (piece === ")") {
      last = size + 1;
      size = last + (outer.pop() ?? 0);
    } else if (min) {
      const times = Math.max(1, Number(max || min));
      size += last * (times - 1);
      last *= times;
    } else {
      size += piece.startsWith("\\Q") ? piece.length : 1;
      // A repeat skips over an empty quotation and applies to what stands before it.
      if (piece !== "\\Q\\E") last = 1;
    }
  }
  return outer.reduce((sum, part) => sum + part, size);
}

function compileRegex(pattern: string): RE2JS | Failure {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    return new Failure(`the pattern is longer than ${MAX_PATTERN_LENGTH} characters`);
  }
  const regex = compiled.get(pattern) ?? compileAfresh(pattern);
  compiled.set(pattern, regex);
  return regex;
}

function compileAfresh(pattern: string): RE2JS | Failure {
  if (!(expandedSize(pattern) <= MAX_PATTERN_SIZE)) {
    return new Failure(`the pattern's repeats make it larger than ${MAX_PATTERN_SIZE} characters`);
  }
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    return new Failure(abbreviate((error as Error).message, 200));
  }
}

/** What compiling costs. Unicode classes and case folding are expanded into tables. */
function regexSteps(pattern: string): number {
  if (pattern.length > MAX_PATTERN_LENGTH) return 1;
  const tables = pattern.split(/\\[pP]/).length - 1;
  const size = Math.min(expandedSize(pattern), MAX_PATTERN_SIZE) || 0;
  return 1000 + (pattern.length + size) * 50 + tables * 20_000 + foldedCodePoints(pattern);
}

/** Ignoring case, each range is walked up to its end, one code point at a time. */
function foldedCodePoints(pattern: string): number {
  if (!/\(\?[a-zA-Z-]*i/.test(pattern)) return 0;
  const ends = pattern.matchAll(/-(?=\\x\{([\da-fA-F]+)\}|\\?(.))/gsu);
  const codePoints = [...ends].map(([, hex, end]) =>
    hex ? Number(`0x${hex}`) : end?.codePointAt(0),
  );
  return codePoints.reduce((sum: number, end = 0) => sum + Math.min(end, LAST_FOLDED), 0);
}

export function matches(text: string, pattern: string, meter: Meter): boolean | Failure {
  meter.spendOnText(pattern.length);
  meter.spendOnce(pattern, () => regexSteps(pattern));
  const regex = compileRegex(pattern);
  if (regex instanceof Failure) return regex;
  meter.spend(20 + (text.length * regex.programSize()) / 4);
  return regex.test(text);
}
