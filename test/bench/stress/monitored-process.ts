import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Env } from "../../support/storage.ts";
import { startProcess } from "../countersign.ts";

const PRELOAD = fileURLToPath(import.meta.resolve("./stall.cjs"));
const NODE_OPTIONS = `--max-old-space-size=512 --require ${JSON.stringify(PRELOAD)}`;
const POLL_MS = 100;

export type MonitoredProcess = Awaited<ReturnType<typeof startMonitored>>;

/** A process of the service, with its stalls and memory. `onDeath` is not called after `close`. */
export async function startMonitored(
  env: Env,
  role: "api" | "worker" | undefined,
  onDeath: (reason: string) => void,
) {
  const service = await startProcess({ ...env, NODE_OPTIONS }, role);
  const startedAt = Date.now();
  let endedAt: number | undefined;
  let peakMb = 0;
  // The peak is polled because it can no longer be read once the process has died.
  const timer = setInterval(poll, POLL_MS);

  function end() {
    clearInterval(timer);
    endedAt ??= Date.now();
  }

  function poll() {
    if (endedAt) return;
    const mb = peakResidentMb(service.pid);
    if (mb !== undefined) {
      peakMb = mb;
      return;
    }
    end();
    onDeath(service.output.stderr.includes("heap out of memory") ? "out of heap" : "exited");
  }

  return {
    service,
    peakMb: () => peakMb,
    longestStallMs() {
      const reports = [...service.output.stderr.matchAll(/^stall (\d+) (\d+)$/gm)]
        .map(([, at, ms]) => ({ at: Number(at), ms: Number(ms) }))
        .filter(({ at, ms }) => at - ms >= startedAt);
      // A stall that lasts until the process ends is never reported, so the last silence counts too.
      const silenceMs = (endedAt ?? Date.now()) - (reports.at(-1)?.at ?? startedAt) - POLL_MS;
      return Math.max(0, silenceMs, ...reports.map(({ ms }) => ms));
    },
    /** Sends SIGKILL. */
    close() {
      poll();
      end();
      return service.close();
    },
  };
}

function peakResidentMb(pid: number | undefined): number | undefined {
  try {
    const kb = /^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    return kb === undefined ? undefined : Number(kb) / 1024;
  } catch {
    return undefined;
  }
}
