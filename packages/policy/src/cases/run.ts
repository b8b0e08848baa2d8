import {
  type Authorise,
  describeErrors,
  type FieldError,
  type Json,
  type Principal,
  type Requirement,
  type Tool,
  type Validate,
} from "@countersign/core";
import { withQuotas } from "@countersign/gate";
import { compilePolicy } from "../authorise.ts";
import { sumExceeds } from "../cel/decimal.ts";
import { suggest } from "../check/near.ts";
import { dryRun, toolNamed } from "../dry-run.ts";
import { checkStatedTerms, termMismatches } from "./approval.ts";
import { type CasesFile, casesFile, type PolicyCase } from "./schema.ts";
import { type DefineTool, fieldErrors, readSetup, type Setup } from "./setup.ts";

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
  /** Only with `require_approval`. */
  requirements?: Requirement[];
}

export interface CaseResult {
  name: string;
  passed: boolean;
  expected: { decision: PolicyCase["expect"]; rules?: string[]; approval?: PolicyCase["approval"] };
  actual: Outcome;
  /** The stated approval terms that differ, if any do. */
  mismatches?: string[];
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
    const mismatches = actual.requirements ? termMismatches(one, actual.requirements) : [];
    const { expect, rules, approval } = one;
    return {
      name: one.name ?? `case ${index + 1}: ${one.tool}`,
      passed: actual.decision === expect && sameRules && mismatches.length === 0,
      expected: { decision: expect, ...(rules && { rules }), ...(approval && { approval }) },
      actual,
      ...(mismatches.length > 0 && { mismatches }),
    };
  });
  return { results };
}

function checkCase(one: PolicyCase, file: CasesFile, setup: Setup): FieldError[] {
  const errors = checkStatedTerms(one, setup.policy);
  if (!toolNamed(setup.tools, one.tool)) {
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

interface StepContext {
  file: CasesFile;
  setup: Setup;
  ports: CasePorts;
  authorise: Authorise;
}

/** The case has passed `checkCase`, so its tool and its principal exist. */
function decide(one: PolicyCase, { file, setup, ports, authorise }: StepContext): Outcome {
  const tool = toolNamed(setup.tools, one.tool) as Tool;
  const principal = (one.principal ?? file.principal) as Principal;
  const decided = dryRun(
    { ...one, principal, agent: one.agent ?? file.agent },
    { ...ports, tool, agents: setup.agents, authorise },
  );
  if ("unbound" in decided)
    return { decision: "policy_error", rules: [], message: decided.unbound };
  if ("errors" in decided) {
    return { decision: "invalid", rules: [], message: describeErrors(decided.errors) };
  }
  const used = new Map(Object.entries(one.used));
  const exceeded = decided.result.reservations
    .filter(({ quota, amount, max }) => sumExceeds(used.get(quota) ?? 0, amount, max))
    .map(({ quota }) => quota);
  const { decision, failed, requirements } = withQuotas(decided.result, exceeded);
  const { rules, message } = decision;
  const terms = requirements.length > 0 && { requirements };
  return { decision: failed ? "policy_error" : decision.decision, rules, message, ...terms };
}
