import { randomBytes } from "node:crypto";
import { configure, modelAt, toolAt } from "../config.ts";
import type { Row } from "../row.ts";
import { completeRuns } from "../runs.ts";
import { callOnce } from "../scripted-model.ts";
import { MB, resultOf } from "../text.ts";

export const secrets: Row = {
  name: "secrets",
  sizes: { small: 1, large: 10 },
  title: (runs) => `1,000 secrets and ${runs} × 8 MB of results`,
  deadlineSeconds: (runs) => 45 + 3 * runs,
  async run(context, runs) {
    const { api, serve } = context;
    const values = Array.from({ length: 1000 }, () => randomBytes(24).toString("base64url"));
    const echoed = String(values.at(-1));
    const result = resultOf(8 * MB, { echoed });
    let redacted = 0;
    function reply(request: Buffer) {
      if (request.includes("[redacted]") && !request.includes(echoed)) redacted++;
      return callOnce("load")(request);
    }
    await configure(context, {
      secrets: Object.fromEntries(values.map((value, n) => [`secret_${n}`, { value }])),
      model: modelAt(serve(reply)),
      tools: {
        load: toolAt(
          serve(() => result),
          "read",
        ),
      },
    });
    const { met, text } = await completeRuns(api, runs);
    return { met: met && redacted >= runs, text: `${text}; ${redacted} redacted` };
  },
};
