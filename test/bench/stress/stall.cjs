// Preloaded into the service. It prints the longest event-loop stall since its last line.
const { isMainThread } = require("node:worker_threads");

const TICK_MS = 10;
const REPORT_MS = 100;

let tickedAt = performance.now();
let reportedAt = tickedAt;
let longestMs = 0;

function tick() {
  const now = performance.now();
  longestMs = Math.max(longestMs, now - tickedAt - TICK_MS);
  tickedAt = now;
  if (now - reportedAt < REPORT_MS) return;
  console.error(`stall ${Date.now()} ${Math.round(longestMs)}`);
  reportedAt = now;
  longestMs = 0;
}

if (isMainThread) setInterval(tick, TICK_MS).unref();
