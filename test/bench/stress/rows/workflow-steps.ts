import { configure, toolAt } from "../config.ts";
import type { Row } from "../row.ts";
import { completeRun } from "../runs.ts";
import { newId, variedText } from "../text.ts";

/** A workflow has at most 200 steps, so more calls than this are made as rounds of `until`. */
const STEPS = 100;
/** Each takes 100 bytes. */
const ORDERS = 20_000;

export const workflowSteps: Row = {
  name: "workflow-steps",
  sizes: { small: 100, large: 1000 },
  title: (steps) => `A workflow with a 2 MB result and ${steps} more steps`,
  deadlineSeconds: (steps) => 45 + steps / 20,
  async run(context, size) {
    const { api, serve } = context;
    const rounds = size / STEPS;
    const orders = Array.from({ length: ORDERS }, () => ({ id: newId(), note: variedText(64) }));
    let calls = 0;
    const check = () => ({ call: ++calls, done: calls % rounds === 0 });
    const steps = Array.from({ length: STEPS }, (_, n) => ({
      id: `check_${n}`,
      tool: "check",
      arguments: { order: `results.list.orders[${n}].id` },
      ...(rounds > 1 && { until: "result.done", max: rounds }),
    }));
    await configure(context, {
      tools: {
        list: toolAt(
          serve(() => ({ orders })),
          "read",
        ),
        check: toolAt(serve(check), "read"),
      },
      agent: { workflow: [{ id: "list", tool: "list" }, ...steps] },
    });
    await completeRun(api);
    return { met: calls === size, text: `Completed, with ${calls} calls` };
  },
};
