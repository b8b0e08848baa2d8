import { configure, modelAt, toolAt } from "../config.ts";
import type { Row } from "../row.ts";
import { completeRuns } from "../runs.ts";
import { callOnce } from "../scripted-model.ts";
import { MB, resultOf } from "../text.ts";

export const largeResults: Row = {
  name: "large-results",
  sizes: { small: 12, large: 120 },
  title: (runs) => `${runs} runs whose tool returns 5 MB`,
  deadlineSeconds: (runs) => 45 + runs,
  async run(context, runs) {
    const { api, serve } = context;
    const start = "the result begins here";
    const result = resultOf(5 * MB, { start });
    let shown = 0;
    function reply(request: Buffer) {
      if (request.includes(start)) shown++;
      return callOnce("load")(request);
    }
    await configure(context, {
      model: modelAt(serve(reply)),
      tools: {
        load: toolAt(
          serve(() => result),
          "read",
        ),
      },
    });
    const { met, text } = await completeRuns(api, runs);
    return { met: met && shown >= runs, text: `${text}; the model saw ${shown} results` };
  },
};
