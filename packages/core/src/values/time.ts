/** RFC 3339. */
export const timeText = (ms: number) => new Date(ms).toISOString();

export const timeOrNull = (ms: number | null | undefined) => (ms == null ? null : timeText(ms));
