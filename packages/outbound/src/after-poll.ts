let waiting: (() => void)[] = [];

/**
 * Calls `wake` once this turn of the event loop has read all its sockets. The readers of many replies
 * then run each piece of code one after another, and find it in the processor's cache.
 */
export function afterPoll(wake: () => void): void {
  if (waiting.push(wake) > 1) return;
  setImmediate(() => {
    const all = waiting;
    waiting = [];
    for (const each of all) each();
  });
}
