import { configure, toolAt } from "./config.ts";
import type { Context } from "./row.ts";
import { completeRun } from "./runs.ts";
import { MB, resultOf } from "./text.ts";

const RESULT_MB = 5;

/** Completes a run whose results add up to `megabytes`. Its output is small. */
export async function completeLargeRun(context: Context, megabytes: number) {
  const result = resultOf(RESULT_MB * MB);
  const tools = {
    load: toolAt(
      context.serve(() => result),
      "read",
      { polling: true },
    ),
    report: toolAt(
      context.serve(() => ({ done: true })),
      "read",
    ),
  };
  const loads = Array.from({ length: megabytes / RESULT_MB }, (_, n) => ({
    id: `load_${n}`,
    tool: "load",
  }));
  await configure(context, {
    tools,
    agent: { workflow: [...loads, { id: "report", tool: "report" }] },
  });
  return completeRun(context.api);
}
