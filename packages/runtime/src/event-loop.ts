/** How much work one turn of the event loop takes on before the rest waits for the next. */
const TURN_MS = 20;

let turn: { startedAt: number; over: Promise<void> } | undefined;

function currentTurn() {
  turn ??= {
    startedAt: performance.now(),
    over: new Promise((resolve) =>
      setImmediate(() => {
        turn = undefined;
        resolve();
      }),
    ),
  };
  return turn;
}

/**
 * Does synchronous work that may be long: now, or in a later turn of the event loop if this one has
 * had its share. So many long pieces that arrive together stall the process only as long as one does.
 */
export async function whenIdle<T>(work: () => T): Promise<T> {
  while (performance.now() - currentTurn().startedAt > TURN_MS) await currentTurn().over;
  return work();
}
