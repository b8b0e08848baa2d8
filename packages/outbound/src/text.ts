/** Decodes a body by the charset that its `Content-Type` names, or else as UTF-8. */
export function decodeText(bytes: Buffer, contentType = ""): string {
  const charset = /charset=["']?([\w-]+)/i.exec(contentType)?.[1];
  if (charset && !/^utf-?8$/i.test(charset)) {
    try {
      return new TextDecoder(charset).decode(bytes);
    } catch {
      // An unknown charset is usually a misspelling of UTF-8.
    }
  }
  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return bytes.toString("utf8", hasByteOrderMark ? 3 : 0);
}
