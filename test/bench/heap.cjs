// Loaded into a worker. It prints what each full collection leaves, and causes none.
const { constants, PerformanceObserver } = require("node:perf_hooks");

new PerformanceObserver((list) => {
  if (list.getEntries().some(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) {
    console.error(`heap ${Date.now()} ${process.memoryUsage().heapUsed}`);
  }
}).observe({ entryTypes: ["gc"] });
