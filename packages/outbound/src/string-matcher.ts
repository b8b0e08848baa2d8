/**
 * Finds any of many strings in one pass over a text: the Aho-Corasick automaton. A state is a range of
 * the sorted patterns, and is made when a text first reaches it. So building costs one sort, where a
 * whole trie would take a node for each character of each pattern.
 */

/** The part of a text from `start` up to `end`. */
export type Span = [start: number, end: number];

/** Every pattern must be at least this long. */
export const SHORTEST_PATTERN = 4;
/** Up to this many patterns, the built-in search skips through a text faster than the automaton. */
const FEW_PATTERNS = 32;
/** After making this many states the matcher forgets them, which bounds its memory. */
const MAX_STATES = 50_000;

interface State {
  /** The patterns from `low` up to `high` begin with the `depth` characters just read. */
  low: number;
  high: number;
  depth: number;
  /** The length of the longest pattern that ends here, or 0. */
  matched: number;
  /** The state of the longest proper suffix. The root has none. */
  fallback: State | undefined;
  /** The transition that was taken last. Most states have only one. */
  lastChar: number;
  lastNext: State | undefined;
  others: Map<number, State> | undefined;
}

function newState(low: number, high: number, depth: number): State {
  const links = { fallback: undefined, lastChar: -1, lastNext: undefined, others: undefined };
  return { low, high, depth, matched: 0, ...links };
}

export class StringMatcher {
  readonly #patterns: string[];
  /** By hash, whether a pattern begins with these four characters. Most of a text is skipped on it. */
  readonly #beginnings: Uint8Array;
  #root: State;
  #statesLeft = MAX_STATES;

  constructor(patterns: Iterable<string>) {
    this.#patterns = [...new Set(patterns)].sort();
    this.#root = newState(0, this.#patterns.length, 0);
    const bits = Math.min(Math.ceil(Math.log2(this.#patterns.length + 1)) + 6, 20);
    this.#beginnings = new Uint8Array(2 ** bits);
    for (const pattern of this.#patterns) {
      let hash = 0;
      for (let at = 0; at < SHORTEST_PATTERN; at++) hash = roll(hash, pattern.charCodeAt(at));
      this.#beginnings[slotOf(hash, this.#beginnings.length)] = 1;
    }
  }

  /** What the patterns cover of a text, in order. Matches that overlap make one span. */
  find(text: string): Span[] {
    const hasFew = this.#patterns.length <= FEW_PATTERNS;
    return (hasFew ? this.#scan(text, nextMatchIn(text, this.#patterns)) : this.scan(text)).spans;
  }

  /** Also gives where the text ends in the beginning of a pattern, or the text's length if it does not. */
  scan(text: string): { spans: Span[]; partialStart: number } {
    return this.#scan(text, (from) => this.#skip(text, from));
  }

  #scan(text: string, skip: (from: number) => number) {
    const spans: Span[] = [];
    let state = this.#root;
    for (let at = 0; at < text.length; at++) {
      if (state.depth === 0) at = skip(at);
      if (at === text.length) break;
      if (this.#statesLeft < 0) state = this.#restart(text.slice(at - state.depth, at));
      state = this.#step(state, text.charCodeAt(at));
      if (state.matched > 0) addSpan(spans, at + 1 - state.matched, at + 1);
    }
    while (state.fallback && this.#patterns[state.high - 1]?.length === state.depth) {
      state = state.fallback;
    }
    return { spans, partialStart: text.length - state.depth };
  }

  /** The first position from `from` at which a pattern may begin. The last three always may. */
  #skip(text: string, from: number): number {
    const beginnings = this.#beginnings;
    let hash = 0;
    for (let at = from; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      const start = at + 1 - SHORTEST_PATTERN;
      if (beginnings[slotOf(hash, beginnings.length)] === 1 && start >= from) return start;
    }
    return Math.max(from, text.length + 1 - SHORTEST_PATTERN);
  }

  #restart(prefix: string): State {
    this.#root = newState(0, this.#patterns.length, 0);
    let state = this.#root;
    for (let at = 0; at < prefix.length; at++) state = this.#step(state, prefix.charCodeAt(at));
    this.#statesLeft = MAX_STATES + prefix.length;
    return state;
  }

  #step(from: State, char: number): State {
    if (from.lastChar === char && from.lastNext) return from.lastNext;
    const next = from.others?.get(char) ?? this.#addTransition(from, char);
    from.lastChar = char;
    from.lastNext = next;
    return next;
  }

  /** Goes down the fallbacks to one that knows `char`, and then gives each on the way its transition. */
  #addTransition(from: State, char: number): State {
    const lacking: State[] = [];
    let next: State | undefined;
    for (let state: State | undefined = from; state && !next; state = state.fallback) {
      next = state.lastChar === char ? state.lastNext : state.others?.get(char);
      if (!next) lacking.push(state);
    }
    next ??= this.#root;
    for (const state of lacking.reverse()) {
      next = this.#child(state, char, next) ?? next;
      if (state.lastNext) {
        state.others ??= new Map([[state.lastChar, state.lastNext]]);
        state.others.set(char, next);
      }
      state.lastChar = char;
      state.lastNext = next;
      this.#statesLeft--;
    }
    return next;
  }

  #child(parent: State, char: number, fallback: State): State | undefined {
    const low = this.#firstFrom(parent, char);
    const high = this.#firstFrom(parent, char + 1);
    if (low === high) return undefined;
    const child = newState(low, high, parent.depth + 1);
    child.fallback = fallback;
    child.matched = this.#patterns[low]?.length === child.depth ? child.depth : fallback.matched;
    return child;
  }

  /** The first of a state's patterns whose next character is `char` or a higher one. */
  #firstFrom({ low, high, depth }: State, char: number): number {
    while (low < high) {
      const middle = (low + high) >>> 1;
      // A pattern that ends here gives NaN, and sorts first.
      if ((this.#patterns[middle] ?? "").charCodeAt(depth) >= char) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** Gives the position of the next match, or the text's length. Each pattern's search only moves forward. */
function nextMatchIn(text: string, patterns: string[]): (from: number) => number {
  const searches = patterns.map((pattern) => ({ pattern, at: -1 }));
  return (from) => {
    let first = text.length;
    for (const search of searches) {
      if (search.at < from) search.at = text.indexOf(search.pattern, from);
      if (search.at < 0) search.at = text.length;
      first = Math.min(first, search.at);
    }
    return first;
  };
}

/** Depends on the last four characters only, since earlier ones are shifted out. */
const roll = (hash: number, char: number) => (hash << 8) ^ (char & 0xff);
const slotOf = (hash: number, slots: number) => (Math.imul(hash, 0x9e3779b1) >>> 12) & (slots - 1);

/** Adds a span that ends no earlier than those before it, and joins it with those that it overlaps. */
export function addSpan(spans: Span[], start: number, end: number): void {
  let from = start;
  for (let last = spans.at(-1); last && last[1] > from; last = spans.at(-1)) {
    from = Math.min(from, last[0]);
    spans.pop();
  }
  spans.push([from, end]);
}
