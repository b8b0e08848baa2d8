/** Looks at JSON text without building its values. */

export const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_LIST = 0x5b;
export const CLOSE_LIST = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
const BACKSLASH = 0x5c;

/** The position after the string that opens at `start`, or the text's length if it never closes. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at + 1;
  }
  return text.length;
}

export interface JsonShape {
  depth: number;
  /** The members of all objects and the items of all lists. An empty one counts as having one. */
  values: number;
  keys: number;
}

/** Takes any text, so that what would be costly to parse can be refused first. */
export function measureJson(text: string): JsonShape {
  const shape = { depth: 0, values: 0, keys: 0 };
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) at = endOfString(text, at) - 1;
    else if (char === COLON) shape.keys++;
    else if (char === COMMA) shape.values++;
    else if (char === CLOSE_LIST || char === CLOSE_OBJECT) depth--;
    else if (char === OPEN_LIST || char === OPEN_OBJECT) {
      shape.values++;
      if (++depth > shape.depth) shape.depth = depth;
    }
  }
  return shape;
}

/** Whether more than `max` different names are used as keys. Each new name is slow to parse. */
export function hasMoreKeyNames(text: string, max: number): boolean {
  const names = new Set<string>();
  for (let start = text.indexOf('"'); start >= 0 && names.size <= max; ) {
    const end = endOfString(text, start);
    let next = end;
    while (text.charCodeAt(next) <= SPACE) next++;
    if (text.charCodeAt(next) === COLON) names.add(text.slice(start, end));
    start = text.indexOf('"', end);
  }
  return names.size > max;
}
