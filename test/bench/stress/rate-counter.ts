/** Counts the requests in a sliding window. */
export function createRateCounter(windowMs: number) {
  const times: number[] = [];
  return {
    add: () => void times.push(performance.now()),
    count() {
      const from = performance.now() - windowMs;
      while ((times[0] ?? Number.POSITIVE_INFINITY) <= from) times.shift();
      return times.length;
    },
  };
}
