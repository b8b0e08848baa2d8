let last = { ms: Number.NaN, text: "" };

/** RFC 3339. Formatting is slow, and the records of one commit share their time. */
export function timeText(ms: number): string {
  if (ms !== last.ms) last = { ms, text: new Date(ms).toISOString() };
  return last.text;
}
