import { FENCE, readLabel } from "./labels.ts";

/** No label or fence is longer, so a line of this length that is neither will not become one. */
const LONGEST_LABEL = 128;
const MAY_BECOME_MARKUP =
  /^[\s#*_\d.)-]*(?:[`~].*|o?|ob|obs|obse|obser|observ|observa|observat|observati|observatio|observation.*)$/is;

/**
 * Passes on the text after `Final Answer:` as it arrives. It stops at anything that only the whole
 * reply can settle, so what it passes on is always the start of the answer that will be read.
 */
export function streamAnswer(onText: (delta: string) => void): (delta: string) => void {
  let state: "seeking" | "answering" | "stopped" = "seeking";
  let line = "";
  let settled = false;
  let space = "";
  let started = false;

  const say = (text: string) => {
    const words = text.trimEnd();
    if (words) {
      onText(started ? space + words : words.trimStart());
      started = true;
      space = "";
    }
    space += text.slice(words.length);
  };

  /** Whether the line so far shows what kind of line it is. */
  const settle = (whole: boolean): boolean => {
    const label = readLabel(line);
    if (state === "answering") {
      if (label?.name === "observation" || FENCE.test(line)) state = "stopped";
      else if (!whole && line.length < LONGEST_LABEL && MAY_BECOME_MARKUP.test(line)) return false;
      else say(line);
    } else if (label?.name === "final answer") {
      // Emphasis that the label leaves open may close at the end of the line.
      const open = (line.slice(0, line.length - label.rest.length).match(/[*_]/g) ?? []).length;
      const unclear = open > 0 && !/[*_]:|:[*_]/.test(line.slice(0, line.indexOf(":") + 2));
      const early = !/[^\s*_`~]/.test(label.rest) || /^\s*[`~]/.test(label.rest);
      if (!whole && (unclear || early)) return line.length > LONGEST_LABEL && stop();
      state = FENCE.test(label.rest) ? "stopped" : "answering";
      if (state === "answering") say(label.rest);
    } else if (label ? label.name !== "thought" : /^\s*Finish\[/.test(line)) state = "stopped";
    else return whole || label !== undefined || line.length > LONGEST_LABEL;
    return true;
  };

  const stop = () => {
    state = "stopped";
    return true;
  };

  return (delta) => {
    for (const [index, piece] of delta.split("\n").entries()) {
      if (index > 0) {
        if (!settled && state !== "stopped") settle(true);
        if (state === "answering") say("\n");
        line = "";
        settled = false;
      }
      if (state === "stopped") return;
      if (!settled) {
        line += piece;
        settled = settle(false);
      } else if (state === "answering") say(piece);
    }
  };
}
