/** An error and its causes, outermost first, with no stack. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Dialling a name with several addresses fails with an error whose own message is empty.
  const own = error.message || (error as NodeJS.ErrnoException).code || error.name;
  if (!(error.cause instanceof Error)) return own;
  const cause = explain(error.cause);
  return own.includes(cause) ? own : `${own}: ${cause}`;
}

export function fail(error: unknown): never {
  console.error(`countersign: ${explain(error)}`);
  if (/^(debug|trace)$/i.test(process.env.LOG_LEVEL ?? "")) console.error(error);
  process.exit(1);
}
