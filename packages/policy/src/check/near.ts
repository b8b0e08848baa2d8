const MAX_NAME_LENGTH = 128;

/** Insertions, deletions, substitutions and swaps of neighbours; anything over `limit` is `limit + 1`. */
function edits(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  if (!x || !y) return x.length + y.length;
  if (limit === 0) return 1;
  const swapped = x[0] === y[1] && x[1] === y[0];
  return (
    1 +
    Math.min(
      edits(x.slice(1), y, limit - 1),
      edits(x, y.slice(1), limit - 1),
      edits(x.slice(1), y.slice(1), limit - 1),
      swapped ? edits(x.slice(2), y.slice(2), limit - 1) : limit,
    )
  );
}

/** The candidate that `name` is most likely a misspelling of. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const folded = name.toLowerCase();
  let limit = name.length > 5 ? 2 : 1;
  let best: string | undefined;
  for (const candidate of candidates) {
    const distance = edits(folded, candidate.toLowerCase(), limit);
    if (distance > limit) continue;
    if (distance === 0) return candidate;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}

/** The end of a message about an unknown name: the near one, or else a short list of them all. */
export function suggest(name: string, candidates: readonly string[]): string {
  const near = nearest(name, candidates);
  if (near) return `; did you mean "${near}"?`;
  if (candidates.length === 0 || candidates.length > 12) return "";
  return `; expected one of ${candidates.join(", ")}`;
}
