/** Returns a value that an invariant guarantees, and throws if it is missing. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined)
    throw new Error(`Invariant broken: ${what} is missing`);
  return value;
}
