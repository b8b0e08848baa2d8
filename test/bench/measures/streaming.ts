import { body, configOf, doJobs, startCountersign } from "../countersign.ts";
import { processorMs } from "../processor.ts";
import { interleave, spread, table } from "../report.ts";
import type { Stage } from "../stage.ts";
import { PIECES } from "../workload.js";

const ROUND = { runs: 200, concurrency: 200, steps: 4 };
const REPLY_MS = 2000;

/** The service's processor time for a reply that comes token by token, against one that comes whole. */
export async function streaming(stage: Stage): Promise<void> {
  const whole = await startCountersign(stage, { modelDelayMs: REPLY_MS });
  const api = await whole.service.newTenant();
  const config = configOf(stage);
  const base_url = `${stage.worldUrl}/stream/${REPLY_MS}`;
  const models = { scripted: { ...config.models.scripted, base_url, stream: true } };
  body(await api.put("/v1/config", { ...config, models }));
  const streamed = { name: "Streamed", run: (round: object) => doJobs(api, round) };

  const samplers = [whole, streamed].map((contender) => async () => {
    const before = processorMs(whole.service.pid);
    await stage.time(contender, ROUND);
    return (processorMs(whole.service.pid) - before) / (ROUND.runs * (ROUND.steps + 1));
  });
  await interleave(1, samplers);
  const [plain = [], pieces = []] = await interleave(3, samplers);
  const perPiece = pieces.map((ms, round) => ((ms - (plain[round] ?? 0)) * 1000) / PIECES);
  table(
    `${ROUND.concurrency} runs at once, on a model that takes ${REPLY_MS} ms`,
    ["", "Whole", `Streamed in ${PIECES} pieces`, "µs a piece"],
    [["ms of processor time a reply", spread(plain), spread(pieces), spread(perPiece)]],
  );
  await whole.close();
}
