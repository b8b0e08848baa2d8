let last = { second: Number.NaN, prefix: "" };

/** RFC 3339. Formatting a date is slow, so it is done once a second. */
export function timeText(ms: number): string {
  const second = Math.floor(ms / 1000);
  if (second !== last.second) {
    last = { second, prefix: new Date(second * 1000).toISOString().slice(0, -"000Z".length) };
  }
  return `${last.prefix}${String(Math.floor(ms) - second * 1000).padStart(3, "0")}Z`;
}

export const timeOrNull = (ms: number | null | undefined) => (ms == null ? null : timeText(ms));
