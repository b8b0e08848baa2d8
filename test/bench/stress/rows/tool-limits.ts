import type { Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { configure, toolAt } from "../config.ts";
import { createRateCounter } from "../rate-counter.ts";
import type { Context, Row } from "../row.ts";
import { completeRuns } from "../runs.ts";
import { isPeerOf } from "../socket-owner.ts";

interface Limits {
  concurrency: number;
  requests_per_minute?: number;
}

export const toolConcurrency: Row = {
  name: "tool-concurrency",
  sizes: { small: 50, large: 500 },
  title: (calls) => `${calls} calls of a tool that allows 5 at once`,
  deadlineSeconds: (calls) => 45 + calls / 5,
  async run(context, calls) {
    const seen = await serveLimitedTool(context, { concurrency: 5 }, () => 100);
    const { met, text } = await completeRuns(context.api, calls);
    return {
      met: met && seen.refused === 0,
      text: `${text}; ${seen.refused} refused, at most ${seen.mostAtOnce} at once`,
    };
  },
};

const LIMITS = { concurrency: 3, requests_per_minute: 120 };
/** The first requests are slow, so that `concurrency` binds. Later ones are fast, so that the rate does. */
const SLOW_REQUESTS = 15;
const KILL_AT_REQUEST = 5;

export const toolLimitsAcrossKill: Row = {
  name: "workers-tool-limits",
  sizes: { small: 135 },
  title: (calls) =>
    `${calls} calls limited to ${LIMITS.concurrency} at once and ${LIMITS.requests_per_minute} a minute, with 4 workers and a \`kill -9\``,
  deadlineSeconds: () => 180,
  workers: 4,
  async run(context, calls) {
    const { api, deployment, quiet } = context;
    let onRequest: ((socket: Socket) => void) | undefined;
    let isDue = () => {};
    const due = new Promise<void>((resolve) => {
      isDue = resolve;
    });
    const seen = await serveLimitedTool(context, LIMITS, (number, socket) => {
      if (number === KILL_AT_REQUEST) isDue();
      onRequest?.(socket);
      return number <= SLOW_REQUESTS ? 2000 : 50;
    });
    async function killNextCaller() {
      const socket = await new Promise<Socket>((resolve) => {
        onRequest = resolve;
      });
      const caller = deployment.workers.find(({ service }) => isPeerOf(service.pid, socket));
      if (!caller) throw new Error("No worker holds the request's connection");
      await caller.close();
    }
    const [{ met, text }] = await Promise.all([
      completeRuns(api, calls),
      // The quiet tenant pauses, since a write in flight on a killed worker is rightly `unknown`.
      due.then(() => quiet.pausedFor(killNextCaller)),
    ]);
    return {
      met: met && seen.refused === 0 && seen.mostInMinute <= LIMITS.requests_per_minute,
      text: `${text}; ${seen.requests} requests, at most ${seen.mostAtOnce} at once and ${seen.mostInMinute} in a minute`,
    };
  },
};

/** An agent that calls the tool once. A request stays under way for its duration, even if its caller dies. */
async function serveLimitedTool(
  context: Context,
  limits: Limits,
  durationMs: (number: number, socket: Socket) => number,
) {
  const seen = { requests: 0, refused: 0, mostAtOnce: 0, mostInMinute: 0 };
  const lastMinute = createRateCounter(60_000);
  let underWay = 0;
  const url = context.serve(async (_body, { socket }) => {
    seen.requests++;
    lastMinute.add();
    seen.mostInMinute = Math.max(seen.mostInMinute, lastMinute.count());
    seen.mostAtOnce = Math.max(seen.mostAtOnce, underWay + 1);
    if (underWay >= limits.concurrency) {
      seen.refused++;
      return 429;
    }
    underWay++;
    await delay(durationMs(seen.requests, socket));
    underWay--;
    return { found: true };
  });
  // The tool is a read, so that a call on a killed worker is sent again and its run completes.
  await configure(context, {
    tools: { search: toolAt(url, "read", { limits, timeout: "3s" }) },
    agent: { workflow: [{ id: "search", tool: "search" }] },
  });
  return seen;
}
