/** The keywords that check one value and hold no subschema. */
import {
  abbreviate,
  ExactNumber,
  isJsonObject,
  type Json,
  type JsonObject,
  stringifyJson,
} from "@countersign/core";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { Decimal } from "decimal.js";
import { type Budget, BudgetExceeded } from "./budget.ts";
import { SchemaError } from "./keywords.ts";
import type { Pattern } from "./pattern/compile.ts";

/** Returns why a value fails, if it does. */
export type Assertion = (value: Json) => string | undefined;

export interface CompileContext {
  budget: Budget;
  pattern(source: string): Pattern;
}

type Numeric = number | ExactNumber;
type Builder = (argument: Json, context: CompileContext) => Assertion | undefined;

/** Other formats are annotations. These are the standard ones whose checks take linear time. */
const CHECKED_FORMATS = [
  "date",
  "time",
  "date-time",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uri",
  "uuid",
] as const;

/** For the formats that refuse what looks right, such as a time without an offset. */
const FORMAT_HINTS: Record<string, string> = {
  date: ", such as 2030-01-31",
  time: " with an offset, such as 09:30:00Z",
  "date-time": ", such as 2030-01-31T09:30:00Z",
  duration: " in whole units, such as P1DT30M",
  uri: ", with a scheme, and spaces and non-ASCII characters percent-encoded",
};

const BUILDERS: Record<string, Builder> = {
  minimum: bound(">=", (order) => order >= 0),
  maximum: bound("<=", (order) => order <= 0),
  exclusiveMinimum: bound(">", (order) => order > 0),
  exclusiveMaximum: bound("<", (order) => order < 0),
  multipleOf,
  minLength: size("at least", "characters"),
  maxLength: size("at most", "characters"),
  minItems: size("at least", "items"),
  maxItems: size("at most", "items"),
  minProperties: size("at least", "properties"),
  maxProperties: size("at most", "properties"),
  enum: (allowed, context) => {
    if (!Array.isArray(allowed)) throw new Error("must be a list");
    return among(allowed, `must be one of ${stringifyJson(allowed)}`, context);
  },
  const: (only, context) => among([only], `must be ${stringifyJson(only)}`, context),
  uniqueItems,
  pattern,
  format,
};

export function isAssertion(keyword: string, argument: Json | undefined): boolean {
  if (keyword === "format") return CHECKED_FORMATS.some((name) => name === argument);
  return Object.hasOwn(BUILDERS, keyword);
}

export function assertionsOf(
  schema: JsonObject,
  path: string[],
  context: CompileContext,
): Assertion[] {
  return Object.entries(BUILDERS).flatMap(([keyword, build]) => {
    const argument = schema[keyword];
    try {
      return argument === undefined ? [] : (build(argument, context) ?? []);
    } catch (error) {
      const message = error instanceof BudgetExceeded ? "is too large" : (error as Error).message;
      throw new SchemaError([...path, keyword], message);
    }
  });
}

function isNumeric(value: Json | undefined): value is Numeric {
  return typeof value === "number" || value instanceof ExactNumber;
}

export function decimalOf(value: Numeric, budget: Budget): Decimal {
  const text = String(value);
  // Beyond these sizes arithmetic is slow, and further out Decimal rounds to zero or infinity.
  if (text.length > 1000 || /e[+-]?\d{5}/i.test(text)) throw new BudgetExceeded();
  budget.spend(4 + text.length / 4);
  return new Decimal(text);
}

function bound(sign: string, holds: (order: number) => boolean): Builder {
  return (limit, { budget }) => {
    if (!isNumeric(limit)) throw new Error("must be a number");
    const exactLimit = decimalOf(limit, budget);
    return (value) => {
      if (!isNumeric(value)) return undefined;
      const plain = typeof value === "number" && typeof limit === "number";
      const order = plain ? value - limit : decimalOf(value, budget).comparedTo(exactLimit);
      return holds(order) ? undefined : `must be ${sign} ${limit}`;
    };
  };
}

function size(side: "at least" | "at most", unit: "characters" | "items" | "properties"): Builder {
  return (written, { budget }) => {
    const limit = isNumeric(written) ? Number(String(written)) : -1;
    if (limit < 0) throw new Error("must be a number, zero or more");
    return (value) => {
      const count = countOf(value, unit, budget);
      const fits = count === undefined || (side === "at least" ? count >= limit : count <= limit);
      return fits ? undefined : `must have ${side} ${limit} ${unit}`;
    };
  };
}

function countOf(value: Json, unit: string, budget: Budget): number | undefined {
  if (Array.isArray(value)) return unit === "items" ? value.length : undefined;
  if (isJsonObject(value) && unit === "properties") {
    const { length } = Object.keys(value);
    budget.spend(length);
    return length;
  }
  if (typeof value !== "string" || unit !== "characters") return undefined;
  budget.spend(value.length / 32);
  let characters = 0;
  for (const _ of value) characters++;
  return characters;
}

/** In decimal, because in binary 0.07 is no multiple of 0.01. */
function multipleOf(step: Json, { budget }: CompileContext): Assertion {
  const divisor = isNumeric(step) ? decimalOf(step, budget) : undefined;
  if (!divisor?.greaterThan(0)) throw new Error("must be a number above zero");
  return (value) => {
    if (!isNumeric(value)) return undefined;
    const dividend = decimalOf(value, budget);
    budget.spend(10 + Math.abs(dividend.e - divisor.e) * (1 + divisor.precision() / 20));
    return dividend.mod(divisor).isZero() ? undefined : `must be a multiple of ${step}`;
  };
}

function among(allowed: Json[], reason: string, { budget }: CompileContext): Assertion {
  const identities = new Set(allowed.map((value) => identityOf(value, budget)));
  const message = abbreviate(reason, 500);
  return (value) => (identities.has(identityOf(value, budget)) ? undefined : message);
}

function uniqueItems(unique: Json, { budget }: CompileContext): Assertion | undefined {
  if (typeof unique !== "boolean") throw new Error("must be true or false");
  if (!unique) return undefined;
  return (value) => {
    if (!Array.isArray(value)) return undefined;
    const firstAt = new Map<string, number>();
    for (const [index, item] of value.entries()) {
      const identity = identityOf(item, budget);
      const first = firstAt.get(identity);
      if (first !== undefined) return `must not hold duplicates (items ${first} and ${index})`;
      firstAt.set(identity, index);
    }
    return undefined;
  };
}

function pattern(source: Json, context: CompileContext): Assertion {
  if (typeof source !== "string") throw new Error("must be a string");
  const compiled = context.pattern(source);
  const message = `must match the pattern ${abbreviate(source, 300)}`;
  return (value) => (typeof value !== "string" || compiled.test(value) ? undefined : message);
}

function format(name: Json, { budget }: CompileContext): Assertion | undefined {
  const known = CHECKED_FORMATS.find((candidate) => candidate === name);
  if (!known) return undefined;
  type Check = RegExp | ((text: string) => boolean);
  const definition = fullFormats[known] as Check | { validate: Check };
  const check = "validate" in definition ? definition.validate : definition;
  const hint = FORMAT_HINTS[known] ?? "";
  return (value) => {
    if (typeof value !== "string") return undefined;
    budget.spend(4 + value.length / 4);
    const valid = check instanceof RegExp ? check.test(value) : check(value);
    return valid ? undefined : `must be a valid ${known}${hint}`;
  };
}

/** One text for values that JSON Schema calls equal. */
function identityOf(value: Json, budget: Budget): string {
  const identity = canonicalText(value, budget);
  budget.spend(1 + identity.length / 32);
  return identity;
}

function canonicalText(value: Json, budget: Budget): string {
  if (value instanceof ExactNumber) return decimalOf(value, budget).toString();
  if (Array.isArray(value)) return `[${value.map((item) => identityOf(item, budget))}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(
    ([key, member]) => `${identityOf(key, budget)}:${identityOf(member, budget)}`,
  );
  return `{${members.sort()}}`;
}
