/** A text in use exists several times over: as it was read, as JSON, and in the buffers that send it on. */
export const COPIES_IN_USE = 4;
/** What V8 takes for a parsed object or list, at worst, and for one more member. */
const BYTES_PER_CONTAINER = 200;
const BYTES_PER_MEMBER = 24;
/** Below this length the containers are not worth counting. */
const SHORT_CHARS = 16_384;

/** An estimate of the memory that a JSON text takes while it is parsed and in use. */
export function memoryOf(json: string): number {
  let bytes = json.length * COPIES_IN_USE;
  if (json.length < SHORT_CHARS) return bytes;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (char === "{" || char === "[") bytes += BYTES_PER_CONTAINER;
    else if (char === ",") bytes += BYTES_PER_MEMBER;
  }
  return bytes;
}
