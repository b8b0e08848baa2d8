/** Twenty updates a second look smooth. A message for every token would add a third to the cost of a stream. */
const COALESCE_MS = 50;

/** Passes text on at once after a pause, and otherwise joins what comes within a short time. */
export function coalesceDeltas(pass: (text: string) => void) {
  let buffered = "";
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    const text = buffered;
    buffered = "";
    timer = text ? setTimeout(flush, COALESCE_MS) : undefined;
    if (text) pass(text);
  }

  return {
    push(text: string): void {
      buffered += text;
      if (!timer) flush();
    },
    /** Call this before the reply is committed, since readers drop deltas from then on. */
    end(): void {
      clearTimeout(timer);
      if (buffered) pass(buffered);
    },
  };
}
