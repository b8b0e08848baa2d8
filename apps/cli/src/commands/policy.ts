import { dirname, isAbsolute, join } from "node:path";
import { isJsonObject } from "@countersign/core";
import { type CaseResult, defineTool, runPolicyCases, validate } from "@countersign/runtime";
import { DocumentError, readDocument, unsetAsEmpty } from "../config-file.ts";

interface Options {
  config?: string;
  json?: boolean;
}

export function testPolicy(file: string, options: Options): void {
  const outcome = run(file, options);
  if ("errors" in outcome) {
    if (options.json) console.log(JSON.stringify(outcome, null, 2));
    else console.error(outcome.errors.join("\n"));
    process.exitCode = 1;
    return;
  }
  const { results } = outcome;
  const failed = results.filter((result) => !result.passed).length;
  const passed = results.length - failed;
  if (options.json) console.log(JSON.stringify({ passed, failed, results }, null, 2));
  else console.log([...results.map(describe), "", `${passed} passed, ${failed} failed`].join("\n"));
  if (failed > 0) process.exitCode = 1;
}

type Located = CaseResult & { location: string };

function run(file: string, options: Options): { results: Located[] } | { errors: string[] } {
  try {
    const cases = readDocument(file);
    const named = isJsonObject(cases.value) ? cases.value.config : undefined;
    const path = typeof named === "string" ? named : "countersign.yaml";
    const beside = isAbsolute(path) ? path : join(dirname(file), path);
    const config = readDocument(options.config ?? beside, unsetAsEmpty(process.env));
    const ports = { defineTool, validate, now: new Date() };
    const report = runPolicyCases(config.value, cases.value, ports);
    if ("errors" in report) {
      return { errors: report.errors.map({ cases, config }[report.file].explain) };
    }
    const locate = (index: number) => cases.locate(`cases.${index}`);
    return { results: report.results.map((one, index) => ({ ...one, location: locate(index) })) };
  } catch (error) {
    if (error instanceof DocumentError) return { errors: error.message.split("\n") };
    throw error;
  }
}

function describe({ name, passed, expected, actual, mismatches = [], location }: Located): string {
  if (passed) return `ok    ${name}`;
  const show = ({ decision, rules }: { decision: string; rules?: string[] }) =>
    rules?.length ? `${decision} by ${rules.join(", ")}` : decision;
  const reason = actual.message ? `: ${actual.message}` : "";
  const details = [location, `expected ${show(expected)}`, `got ${show(actual)}${reason}`];
  return [`FAIL  ${name}`, ...details, ...mismatches].join("\n      ");
}
