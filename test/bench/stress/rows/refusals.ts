import { configOf, configure, toolAt } from "../config.ts";
import type { Row } from "../row.ts";
import { runRequest, runToEnd, timed } from "../runs.ts";
import { resultOf } from "../text.ts";

const MIB = 2 ** 20;
const MAX_MS = 1000;

export const refusals: Row = {
  name: "refusals",
  sizes: { small: 1 },
  title: () => "Sizes past a stated limit",
  deadlineSeconds: () => 30,
  async run(context) {
    const { api, serve } = context;
    const result = resultOf(10 * MIB + 1);
    const tools = {
      load: toolAt(
        serve(() => result),
        "read",
      ),
    };
    const agentOf = (length: number) => ({
      workflow: Array.from({ length }, (_, n) => ({ id: `load_${n}`, tool: "load" })),
    });
    await configure(context, { tools, agent: agentOf(1) });
    const tooLong = configOf(serve, { tools, agent: agentOf(201) });
    const tooLarge = runRequest({ input: "x".repeat(8 * MIB) });
    const cases: [string, unknown, () => Promise<unknown>][] = [
      ["201 steps", 400, async () => (await api.put("/v1/config", tooLong)).status],
      ["a reply past 10 MiB", "workflow_failed", async () => (await runToEnd(api)).stop?.code],
      ["a body past 8 MiB", 413, async () => (await api.post("/v1/runs", tooLarge)).status],
    ];
    const texts = [];
    let met = true;
    for (const [name, expected, attempt] of cases) {
      const { value, ms } = await timed(attempt);
      met &&= value === expected && ms < MAX_MS;
      texts.push(`${name}: ${value} in ${ms.toFixed(0)} ms`);
    }
    return { met, text: texts.join("; ") };
  },
};
