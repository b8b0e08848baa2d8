/** How loaded this process is. Each process reports its own figures. */
import { monitorEventLoopDelay } from "node:perf_hooks";
import type { Meter } from "@opentelemetry/api";
import type { Sources } from "./telemetry.ts";

/** The delay is the longest in a window of about this length, so that every collector sees each stall. */
const WINDOW_MS = 60_000;
const RESOLUTION_MS = 20;

/** Returns the function that stops measuring. */
export function observeProcess(meter: Meter, { memory }: Sources): () => void {
  const gauge = (name: string, unit: string, description: string) =>
    meter.createObservableGauge(`countersign.${name}`, { unit, description });
  const held = gauge(
    "memory.held",
    "By",
    "The estimated memory of the work that a pool has admitted",
  );
  const limit = gauge("memory.limit", "By", "The memory above which a pool admits no large work");
  const waiting = gauge("memory.waiting", "{request}", "Work that waits for room in a pool");
  const delay = gauge(
    "event_loop.delay",
    "s",
    "The longest stall of the event loop in the last minute or two",
  );

  const delays = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
  delays.enable();
  let longestBefore = 0;
  const window = setInterval(() => {
    longestBefore = delays.max;
    delays.reset();
  }, WINDOW_MS).unref();

  meter.addBatchObservableCallback(
    (result) => {
      for (const [pool, of] of Object.entries(memory)) {
        result.observe(held, of.used, { pool });
        result.observe(limit, of.limit, { pool });
        result.observe(waiting, of.waiting, { pool });
      }
      const longestMs = Math.max(longestBefore, delays.max) / 1e6 - RESOLUTION_MS;
      result.observe(delay, Math.max(0, longestMs) / 1000);
    },
    [held, limit, waiting, delay],
  );
  return () => {
    clearInterval(window);
    delays.disable();
  };
}
