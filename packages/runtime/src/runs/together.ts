let waiting: (() => void)[] = [];

/**
 * Calls `wake` once this turn of the event loop has read all its sockets. Runs that then take the
 * same step one after another find its code in the processor's cache, and share one commit.
 */
export function together(wake: () => void): void {
  if (waiting.push(wake) > 1) return;
  setImmediate(() => {
    const all = waiting;
    waiting = [];
    for (const each of all) each();
  });
}
