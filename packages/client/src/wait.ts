import { Patience, pause } from "./retry.ts";
import { routesOf } from "./routes.ts";
import type { Settings } from "./settings.ts";
import type { Run } from "./types.ts";

export const HOLD = "30s";
const POLL_MS = 500;

export interface WaitOptions {
  /** By default a run is also returned when it needs someone, such as an approver. */
  until?: "waiting" | "ended";
  /** Client tools to answer on the way, from `serveTools`. */
  tools?: { handle(callId: string): Promise<boolean> };
  /** Stops the waiting, not the run. `AbortSignal.timeout(ms)` sets a deadline. */
  signal?: AbortSignal;
}

export async function waitFor(
  settings: Settings,
  known: Run,
  { until = "waiting", tools, signal }: WaitOptions,
): Promise<Run> {
  const get = routesOf(settings).get("/v1/runs/{id}");
  const patience = new Patience(settings.reconnectMs, signal);
  const served = new Set<string>();
  let run = known;
  while (!run.ended_at) {
    if (run.status === "waiting") {
      const calls = run.waiting_on.filter(({ type }) => type === "client_tool").map(({ id }) => id);
      const fresh = calls.filter((id) => !served.has(id));
      const handled = await Promise.all(fresh.map((id) => tools?.handle(id)));
      for (const [index, id] of fresh.entries()) if (handled[index]) served.add(id);
      if (until === "waiting" && !calls.some((id) => served.has(id))) return run;
      // The service holds no reply for a run that waits already.
      if (!handled.includes(true)) await pause(POLL_MS, signal);
    }
    for (;;) {
      try {
        run = await get(run.id, { wait: HOLD, signal, retries: 0 });
        patience.renew();
        break;
      } catch (error) {
        await patience.bear(error);
      }
    }
  }
  return run;
}
