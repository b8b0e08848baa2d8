/** Twenty a second look smooth, and a message for every token would cost a third of reading it. */
const GATHER_MS = 50;

/** Passes text on at once after a pause, and otherwise joins what comes within a short time. */
export function gatherDeltas(pass: (text: string) => void) {
  let held = "";
  let timer: NodeJS.Timeout | undefined;

  function release(): void {
    const text = held;
    held = "";
    timer = text ? setTimeout(release, GATHER_MS) : undefined;
    if (text) pass(text);
  }

  return {
    push(text: string): void {
      held += text;
      if (!timer) release();
    },
    /** Must come before the reply is committed, for a reader drops deltas from then on. */
    end(): void {
      clearTimeout(timer);
      if (held) pass(held);
    },
  };
}
