/** Some open models put their reasoning at the start of the text, in `<think>` tags. */

const OPEN = "<think>";
const CLOSE = "</think>";

export function withoutThinking(text: string): string {
  if (!text.trimStart().startsWith(OPEN)) return text;
  const end = text.indexOf(CLOSE);
  return end < 0 ? "" : text.slice(end + CLOSE.length).trimStart();
}

/** `withoutThinking` for a stream. */
export function skipThinking(onText: (delta: string) => void): (delta: string) => void {
  let state: "start" | "thinking" | "gap" | "text" = "start";
  let held = "";
  return (delta) => {
    held += delta;
    if (state === "start") {
      const start = held.trimStart();
      if (start.startsWith(OPEN)) state = "thinking";
      else if (!OPEN.startsWith(start) || held.length > 1000) state = "text";
    }
    if (state === "thinking") {
      const end = held.indexOf(CLOSE);
      held = end < 0 ? held.slice(-CLOSE.length) : held.slice(end + CLOSE.length);
      if (end >= 0) state = "gap";
    }
    if (state === "gap") {
      held = held.trimStart();
      if (held) state = "text";
    }
    if (state !== "text") return;
    onText(held);
    held = "";
  };
}
