import { FENCE, readLabel } from "./labels.ts";

/** No label or fence is longer than this, so a longer unmatched line is plain text. */
const LONGEST_LABEL = 128;
const MAY_BECOME_MARKUP =
  /^[\s#*_\d.)-]*(?:[`~].*|o?|ob|obs|obse|obser|observ|observa|observat|observati|observatio|observation.*)$/is;

/**
 * Forwards the text after `Final Answer:` as it arrives. It stops at anything that needs the whole
 * reply to interpret, so the forwarded text is always a prefix of the final answer.
 */
export function streamAnswer(onText: (delta: string) => void): (delta: string) => void {
  let state: "seeking" | "answering" | "stopped" = "seeking";
  let line = "";
  let classified = false;
  let space = "";
  let started = false;

  const emit = (text: string) => {
    const words = text.trimEnd();
    if (words) {
      onText(started ? space + words : words.trimStart());
      started = true;
      space = "";
    }
    space += text.slice(words.length);
  };

  /** Handles the current line, and returns false if more text is needed to classify it. */
  const classifyLine = (whole: boolean): boolean => {
    const label = readLabel(line);
    if (state === "answering") {
      if (label?.name === "observation" || FENCE.test(line)) state = "stopped";
      else if (!whole && line.length < LONGEST_LABEL && MAY_BECOME_MARKUP.test(line)) return false;
      else emit(line);
    } else if (label?.name === "final answer") {
      // Emphasis that the label leaves open may close at the end of the line.
      const open = (line.slice(0, line.length - label.rest.length).match(/[*_]/g) ?? []).length;
      const ambiguous = open > 0 && !/[*_]:|:[*_]/.test(line.slice(0, line.indexOf(":") + 2));
      const early = !/[^\s*_`~]/.test(label.rest) || /^\s*[`~]/.test(label.rest);
      if (!whole && (ambiguous || early)) return line.length > LONGEST_LABEL && stop();
      state = FENCE.test(label.rest) ? "stopped" : "answering";
      if (state === "answering") emit(label.rest);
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
        if (!classified && state !== "stopped") classifyLine(true);
        if (state === "answering") emit("\n");
        line = "";
        classified = false;
      }
      if (state === "stopped") return;
      if (!classified) {
        line += piece;
        classified = classifyLine(false);
      } else if (state === "answering") emit(piece);
    }
  };
}
