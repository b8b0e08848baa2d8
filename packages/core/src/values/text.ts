/** The first `max` UTF-16 units of `text`, never ending between the halves of an emoji. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const last = text.charCodeAt(max - 1);
  return text.slice(0, last >= 0xd800 && last <= 0xdbff ? max - 1 : max);
}

/** Like `clip`, with an ellipsis where something was left out. */
export function abbreviate(text: string, max: number): string {
  return text.length <= max ? text : `${clip(text, max)}…`;
}

/** `*` stands for any run of characters. No backtracking, whatever the pattern. */
export function matchesGlob(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop() ?? "";
  if (!name.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.length - last.length >= at && name.endsWith(last);
}
