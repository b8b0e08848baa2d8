/** Some open models put their reasoning at the start of the text, in `<think>` tags. */

const OPEN = "<think>";
const CLOSE = "</think>";

export function withoutThinking(text: string): string {
  if (!text.trimStart().startsWith(OPEN)) return text;
  const end = text.indexOf(CLOSE);
  return end < 0 ? "" : text.slice(end + CLOSE.length).trimStart();
}

/** The streaming form of `withoutThinking`. */
export function skipThinking(onText: (delta: string) => void): (delta: string) => void {
  let state: "start" | "thinking" | "gap" | "text" = "start";
  let buffered = "";
  return (delta) => {
    buffered += delta;
    if (state === "start") {
      const start = buffered.trimStart();
      if (start.startsWith(OPEN)) state = "thinking";
      else if (!OPEN.startsWith(start) || buffered.length > 1000) state = "text";
    }
    if (state === "thinking") {
      const end = buffered.indexOf(CLOSE);
      buffered = end < 0 ? buffered.slice(-CLOSE.length) : buffered.slice(end + CLOSE.length);
      if (end >= 0) state = "gap";
    }
    if (state === "gap") {
      buffered = buffered.trimStart();
      if (buffered) state = "text";
    }
    if (state !== "text") return;
    onText(buffered);
    buffered = "";
  };
}
