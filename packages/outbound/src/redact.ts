const REDACTED = "[redacted]";
/** A shorter secret would match ordinary text by chance, so it is not redacted. */
const SHORTEST_SECRET = 4;
const SHORTEST_BASE64 = 8;

/** Returns each secret as written and in its JSON, URL and base64 encodings. */
export function secretForms(secrets: string[]): string[] {
  const forms = secrets
    .flatMap((secret) => [secret, secret.trim()])
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap(formsOf);
  // Longest first, so that a secret which contains another is redacted whole.
  return [...new Set(forms)].sort((a, b) => b.length - a.length);
}

export function createRedactor(secrets: string[]): (text: string) => string {
  const ordered = secretForms(secrets);
  return (text) => {
    let masked = text;
    for (const form of ordered) {
      if (masked.includes(form)) masked = masked.replaceAll(form, REDACTED);
    }
    return masked;
  };
}

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const inJson = [secret, ...base64Forms(bytes)].flatMap((form) => [form, ...jsonForms(form)]);
  const inUrl = [
    encodeURIComponent(wellFormed),
    // Python's `quote` leaves slashes as they are.
    encodeURIComponent(wellFormed).replaceAll("%2F", "/"),
    new URLSearchParams({ "": wellFormed }).toString().slice(1),
  ];
  const lowerHex = (form: string) => form.replace(/%[0-9A-F]{2}/g, (hex) => hex.toLowerCase());
  return [...inJson, ...inUrl, ...inUrl.map(lowerHex)];
}

/** JSON escaping varies. The last five forms are PHP's, Python's, Go's, Gson's and .NET's. */
function jsonForms(text: string): string[] {
  const once = escapeJson(text);
  const hex = (unit: string) => unit.charCodeAt(0).toString(16).padStart(4, "0");
  const unicode = (unit: string) => `\\u${hex(unit)}`;
  const upper = (match: string) => `\\u${hex(match.slice(-1)).toUpperCase()}`;
  return [
    once,
    escapeJson(once),
    once.replaceAll("/", "\\/"),
    once.replace(/[\u0080-\uffff]/g, unicode),
    once.replace(/[<>&]/g, unicode),
    once.replace(/[<>&=']/g, unicode),
    once.replace(/\\"|[<>&+'`\u0080-\uffff]/g, upper),
  ];
}

function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Inside a longer text, as in Basic authentication, a secret encodes in one of three alignments. */
function base64Forms(bytes: Buffer): string[] {
  const inner = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)),
  );
  return [bytes, ...inner]
    .flatMap((part) => [part.toString("base64"), part.toString("base64url")])
    .filter((form) => form.length >= SHORTEST_BASE64);
}
