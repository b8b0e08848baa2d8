import { figure } from "../../report.ts";
import { configure } from "../config.ts";
import type { Row } from "../row.ts";
import { completeRuns, runRequest, timed } from "../runs.ts";

/** Each takes 8 bytes with its comma. */
const OBJECTS = 400_000;
const MAX_RATIO = 3;

export const integerKeys: Row = {
  name: "integer-keys",
  sizes: { small: 2, large: 20 },
  title: (runs) => `${runs} inputs of 3.2 MB of \`{"1":0}\``,
  deadlineSeconds: (runs) => 45 + 5 * runs,
  async run(context, runs) {
    await configure(context, {});
    function send(key: string) {
      const request = runRequest({ input: { items: Array(OBJECTS).fill({ [key]: 0 }) } });
      return timed(() => completeRuns(context.api, runs, request));
    }
    const letters = await send("a");
    const integers = await send("1");
    const ratio = integers.ms / letters.ms;
    return {
      met: letters.value.met && integers.value.met && ratio <= MAX_RATIO,
      text: `${integers.value.text}, in ${figure(ratio)}× the time of \`{"a":0}\` (${letters.value.text})`,
    };
  },
};
