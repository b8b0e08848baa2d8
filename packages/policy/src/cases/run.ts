import {
  type Authorise,
  describeErrors,
  type Facts,
  type FieldError,
  isJsonObject,
  type Json,
  type JsonObject,
  jsonOrText,
  objectOf,
  type PastCall,
  type QuotaDraw,
  type Ruling,
  type SeenIn,
  stringifyJson,
  type Tool,
  type Validate,
} from "@countersign/core";
import { compilePolicy } from "../authorise.ts";
import { sumExceeds } from "../cel/decimal.ts";
import { suggest } from "../check/near.ts";
import { evaluate } from "../evaluate.ts";
import { type CasesFile, casesFile, type PolicyCase } from "./schema.ts";
import { type DefineTool, fieldErrors, readSetup, type Setup, standIn } from "./setup.ts";

export interface CasePorts {
  defineTool: DefineTool;
  validate: Validate;
  now: Date;
}

interface Outcome {
  /** `invalid` is a case that the service would refuse before it asked policy. */
  decision: PolicyCase["expect"] | "invalid";
  rules: string[];
  message: string | null;
}

export interface CaseResult {
  name: string;
  passed: boolean;
  expected: { decision: PolicyCase["expect"]; rules?: string[] };
  actual: Outcome;
}

export type CasesReport =
  { results: CaseResult[] } | { file: "config" | "cases"; errors: FieldError[] };

/** Decides each case of a file against a configuration's policy and tools, with no service. */
export function runPolicyCases(config: Json, cases: Json, ports: CasePorts): CasesReport {
  const parsed = casesFile.safeParse(cases);
  if (!parsed.success) return { file: "cases", errors: fieldErrors(parsed.error) };
  const file = parsed.data;
  const setup = readSetup(config, file.tools, ports.defineTool);
  if ("errors" in setup) return { file: "config", errors: setup.errors };
  const errors = file.cases.flatMap((one, index) =>
    checkCase(one, file, setup).map((error) => ({
      ...error,
      path: `cases.${index}.${error.path}`,
    })),
  );
  if (errors.length > 0) return { file: "cases", errors };

  const authorise = compilePolicy({ ...setup.policy, version: 1 });
  const results = file.cases.map((one, index) => {
    const actual = decide(one, { file, setup, ports, authorise });
    const sameRules =
      !one.rules || String(one.rules.toSorted()) === String(actual.rules.toSorted());
    return {
      name: one.name ?? `case ${index + 1}: ${one.tool}`,
      passed: actual.decision === one.expect && sameRules,
      expected: { decision: one.expect, ...(one.rules && { rules: one.rules }) },
      actual,
    };
  });
  return { results };
}

function checkCase(one: PolicyCase, file: CasesFile, setup: Setup): FieldError[] {
  const errors: FieldError[] = [];
  if (!setup.tools.has(one.tool) && !one.tool.startsWith("hosted.")) {
    const message = setup.toolsets.some((toolset) => one.tool.startsWith(`${toolset}.`))
      ? `a toolset's tools cannot be listed offline: give the effect of "${one.tool}" under tools`
      : `there is no tool "${one.tool}"${suggest(one.tool, [...setup.tools.keys()])}`;
    errors.push({ path: "tool", message });
  }
  if (!one.principal && !file.principal) {
    errors.push({ path: "principal", message: "is required, here or at the top of the file" });
  }
  const quotas = setup.policy.quotas.map((quota) => quota.id);
  for (const id of Object.keys(one.used).filter((id) => !quotas.includes(id))) {
    errors.push({ path: `used.${id}`, message: `there is no such quota${suggest(id, quotas)}` });
  }
  return errors;
}

interface Context {
  file: CasesFile;
  setup: Setup;
  ports: CasePorts;
  authorise: Authorise;
}

function decide(one: PolicyCase, { file, setup, ports, authorise }: Context): Outcome {
  const tool = setup.tools.get(one.tool) ?? standIn({ effect: "read" });
  const now = one.now ? new Date(one.now) : ports.now;
  const onlyAgent = setup.agents.length === 1 ? setup.agents[0] : undefined;
  const caller = {
    principal: (one.principal ?? file.principal) as Facts["principal"],
    agent: { name: one.agent ?? file.agent ?? onlyAgent ?? "" },
    run: { id: "run_case", metadata: one.metadata, depth: 0, tainted: one.tainted },
    now,
  };
  const prepared = prepare(tool, one.arguments, caller, ports.validate);
  if ("decision" in prepared) return prepared;

  const { args } = prepared;
  const builtin = tool.executor.type === "builtin" ? tool.executor.name : undefined;
  const bound = Object.keys(tool.bind ?? {});
  const ruling = authorise({
    ...caller,
    tool: { name: one.tool, effect: tool.effect, trust: tool.trust, builtin },
    args,
    seen_in: labels(args, {
      ...Object.fromEntries(bound.map((key) => [key, "user"])),
      ...one.seen_in,
    }),
    calls: one.calls.map((call, index) => pastCall(call, index, now)),
  });
  return withQuotas(ruling, one.used);
}

/** Binds and validates arguments as the service does before it asks policy. */
function prepare(
  tool: Tool,
  given: JsonObject,
  caller: Record<string, unknown>,
  validate: Validate,
): { args: JsonObject } | Outcome {
  const bound: [string, Json][] = [];
  for (const [argument, expression] of Object.entries(tool.bind ?? {})) {
    const result = evaluate(expression, caller);
    if (!result.ok) {
      const message = `Cannot bind ${argument}: ${result.error}`;
      return { decision: "policy_error", rules: [], message };
    }
    bound.push([argument, result.value]);
  }
  const { properties } = tool.parameters;
  const free = Object.entries(given).filter(([key]) => !Object.hasOwn(tool.bind ?? {}, key));
  const listed = bound.filter(
    ([key]) => isJsonObject(properties) && Object.hasOwn(properties, key),
  );
  const validation = validate(tool.parameters, objectOf([...free, ...listed]));
  if (!validation.ok) {
    return { decision: "invalid", rules: [], message: describeErrors(validation.errors) };
  }
  return { args: objectOf([...Object.entries(validation.value as JsonObject), ...bound]) };
}

/** A path that a case does not label has its parent's label, and an argument was seen nowhere. */
function labels(args: JsonObject, given: Record<string, SeenIn>): Record<string, SeenIn> {
  const all = new Map(Object.entries(given));
  const visit = (value: Json, prefix: string, inherited: SeenIn) => {
    if (!isJsonObject(value) && !Array.isArray(value)) return;
    for (const [key, member] of Object.entries(value)) {
      const label = all.get(prefix + key) ?? inherited;
      all.set(prefix + key, label);
      visit(member, `${prefix}${key}.`, label);
    }
  };
  visit(args, "", "model");
  return Object.fromEntries(all);
}

function pastCall(call: PolicyCase["calls"][number], index: number, now: Date): PastCall {
  const text = typeof call.result === "string" ? call.result : stringifyJson(call.result);
  return {
    id: `call_${index + 1}`,
    run_id: "run_case",
    tool: call.tool,
    args: call.args,
    result: jsonOrText(text),
    result_text: text,
    at: call.at ? new Date(call.at) : now,
  };
}

function withQuotas({ decision, failed, draws }: Ruling, used: Record<string, number>): Outcome {
  const before = new Map(Object.entries(used));
  const crossed = draws.filter((draw) =>
    sumExceeds(before.get(draw.quota) ?? 0, draw.amount, draw.max),
  );
  const denying = crossed.filter((draw) => !draw.requirement);
  const ids = (some: QuotaDraw[]) => some.map((draw) => draw.quota);
  if (denying[0]) return { decision: "deny", rules: ids(denying), message: denying[0].message };
  const { rules, message } = decision;
  if (!crossed[0]) return { decision: failed ? "policy_error" : decision.decision, rules, message };
  const asking = decision.decision === "require_approval" ? rules : [];
  return {
    decision: "require_approval",
    rules: [...asking, ...ids(crossed)],
    message: crossed[0].message,
  };
}
