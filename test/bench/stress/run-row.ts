import { once, setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { Stage } from "../stage.ts";
import { deploy } from "./deployment.ts";
import { startEndpoints } from "./endpoints.ts";
import { startQuietTenant } from "./quiet-tenant.ts";
import type { Context, Outcome, Row } from "./row.ts";
import { timed } from "./runs.ts";

const MAX_STALL_MS = 1000;
const QUIET_END_MS = 10_000;

export const COLUMNS = [
  "Row",
  "Load",
  "Outcome",
  "Seconds",
  "Died",
  "Quiet writes",
  "Ever `unknown`",
  "Longest stall, ms",
  "Peak resident MB",
  "Targets",
];

/** Runs one row at one size on a fresh deployment, and checks it against the targets. */
export async function runRow(stage: Stage, row: Row, size: number) {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const deaths: string[] = [];
  const deployment = await deploy(stage, row, (reason) => {
    deaths.push(reason);
    controller.abort();
  });
  const { serve, close: closeEndpoints } = await startEndpoints();
  const quiet = await startQuietTenant(deployment, serve);
  const api = await deployment.service.newTenant();

  const context = { api, deployment, serve, quiet, signal };
  const { value: outcome, ms } = await timed(() => outcomeOf(row, size, context));
  controller.abort();
  const quietEnded = await Promise.race([
    quiet.stop().then(() => true),
    delay(deaths.length > 0 ? 0 : QUIET_END_MS, false),
  ]);
  const quietFailed = !quietEnded || quiet.failures() > 0;
  await deployment.close();
  closeEndpoints();

  const writes = await quiet.countWrites();
  const stallMs = Math.max(...deployment.processes.map((each) => each.longestStallMs()));
  const peakMb = Math.max(...deployment.processes.map((each) => each.peakMb()));
  const misses = [
    !outcome.met && "outcome",
    deaths.length > 0 && "a process died",
    (quietFailed || writes.unknown > 0 || writes.sent === 0) && "quiet tenant",
    stallMs >= MAX_STALL_MS && "stall",
  ].filter(Boolean);
  const cells = [
    `\`${row.name}\``,
    row.title(size),
    outcome.text.replace(/[|\s]+/g, " ").slice(0, 300),
    (ms / 1000).toFixed(1),
    deaths.join(", ") || "no",
    String(writes.sent),
    writes.open > 0 ? `${writes.unknown}, and ${writes.open} left open` : String(writes.unknown),
    stallMs.toFixed(0),
    peakMb.toFixed(0),
    misses.length > 0 ? `MISSED: ${misses.join(", ")}` : "met",
  ];
  return { cells, passed: misses.length === 0 };
}

/** Never rejects, so that the next row runs whatever happens to this one. */
function outcomeOf(row: Row, size: number, context: Context): Promise<Outcome> {
  const seconds = row.deadlineSeconds(size);
  const missed = (text: string) => ({ met: false, text });
  return Promise.race([
    row.run(context, size).catch((error) => missed(`Stopped: ${error.message || error.code}`)),
    once(context.signal, "abort").then(() => missed("Stopped: a process died")),
    delay(seconds * 1000, missed(`Not done after ${seconds} s`), { ref: false }),
  ]);
}
