/** Tenants' regular expressions, matched in linear time. */
import { RE2JS } from "re2js";
import type { Budget } from "./budget.ts";

export interface Pattern {
  test(text: string): boolean;
}

const MAX_LENGTH = 8192;
/** For all the patterns of one schema, with counted repeats written out. */
const MAX_TOTAL_SIZE = 50_000;
const TOKEN = /\\[pPu]\{\w+\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|./gs;

/** Compiles the patterns of one schema. Throws an `Error` that tells the author what to change. */
export function patternCompiler(budget: Budget): (source: string) => Pattern {
  const compiled = new Map<string, Pattern>();
  let totalSize = 0;
  return (source) => {
    const known = compiled.get(source);
    if (known) return known;
    if (source.length > MAX_LENGTH) throw new Error(`is longer than ${MAX_LENGTH} characters`);
    const tokens = source.match(TOKEN) ?? [];
    totalSize += expandedSize(tokens);
    if (totalSize > MAX_TOTAL_SIZE) {
      throw new Error("repeats too much; use minLength and maxLength in place of counted repeats");
    }
    const pattern = compile(tokens, budget);
    compiled.set(source, pattern);
    return pattern;
  };
}

function compile(tokens: string[], budget: Budget): Pattern {
  const parts = splitLookaheads(tokens).map(({ source, expected }) => ({
    program: compileProgram(source),
    expected,
  }));
  const size = parts.reduce((sum, { program }) => sum + program.programSize(), 0);
  return {
    test(text) {
      budget.spend(4 * parts.length + (text.length * size) / 4);
      return parts.every(({ program, expected }) => program.test(text) === expected);
    },
  };
}

function compileProgram(source: string): RE2JS {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(source));
  } catch (error) {
    if (/\(\?<?[=!]/.test(source)) {
      throw new Error(
        'uses lookaround, which is supported only as lookahead straight after a leading "^"; ' +
          'put the condition in a pattern of its own under "allOf" or "not"',
      );
    }
    throw new Error(`is not a regular expression that RE2 accepts (${(error as Error).message})`);
  }
}

/**
 * RE2 has no lookahead, but its usual form, `^(?=a)(?!b)c`, is three patterns that start at the same
 * place. Zod writes e-mail addresses this way, and so do most password rules.
 */
function splitLookaheads(tokens: string[]): { source: string; expected: boolean }[] {
  const parts = [];
  let rest = tokens.slice(1);
  if (tokens[0] === "^" && indexAtTopLevel(tokens, "|") < 0) {
    while (/^\(\?[=!]$/.test(rest.slice(0, 3).join(""))) {
      const end = indexAtTopLevel(rest, ")");
      if (end < 0 || /^[*+?{]/.test(rest[end + 1] ?? "")) break;
      parts.push({ source: `^(?:${rest.slice(3, end).join("")})`, expected: rest[2] === "=" });
      rest = rest.slice(end + 1);
    }
  }
  return [...parts, { source: (tokens[0] ?? "") + rest.join(""), expected: true }];
}

function indexAtTopLevel(tokens: string[], wanted: string): number {
  let depth = 0;
  return tokens.findIndex((token) => {
    if (token === "(") depth++;
    if (token === ")") depth--;
    return depth === 0 && token === wanted;
  });
}

/** Estimated before compiling, because compiling a large repeat is itself slow. */
function expandedSize(tokens: string[]): number {
  const groupStarts: number[] = [];
  let size = 0;
  let lastAtom = 0;
  for (const token of tokens) {
    const repeat = /^\{(?:\d+,)?(\d+),?\}$/.exec(token);
    if (token === "(") groupStarts.push(size);
    else if (token === ")") lastAtom = size - (groupStarts.pop() ?? 0);
    else if (repeat) size += lastAtom * Math.min(Number(repeat[1]), 1000);
    else {
      // A Unicode class is a table of hundreds of ranges.
      lastAtom = 1;
      size += 1 + 20 * (token.match(/\\p/gi)?.length ?? 0);
    }
  }
  return size;
}
