/** Keeps secrets out of what a provider says, also when one arrives in pieces. */
import { createRedactor } from "@countersign/outbound";
import { LRUCache } from "lru-cache";

/** Local servers take a word such as `ollama` for a key, and a reply must be free to say it. */
const SHORTEST_CREDENTIAL = 12;

export interface Secrecy {
  inFailure(text: string): string;
  inText(text: string): string;
  /** Masks only what the provider was sent: any other match is chance, and must reach the tool. */
  inCall(text: string): string;
  /** Where a tail starts that may yet grow into a secret; the text's length if there is none. */
  unsafeFrom(text: string): number;
}

const known = new LRUCache<string, Secrecy>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (_, key) => key.length + 4096,
});

export function secrecyOf(secrets: string[], credentials: string[]): Secrecy {
  const key = JSON.stringify([secrets, credentials]);
  const secrecy = known.get(key) ?? createSecrecy(secrets, credentials);
  known.set(key, secrecy);
  return secrecy;
}

function createSecrecy(secrets: string[], credentials: string[]): Secrecy {
  const own = credentials.filter((credential) => credential.length >= SHORTEST_CREDENTIAL);
  const forms = [...new Set([...secrets, ...own].flatMap(formsOf))];
  return {
    inFailure: createRedactor([...secrets, ...credentials]),
    inText: createRedactor([...secrets, ...own]),
    inCall: createRedactor(own),
    unsafeFrom: (text) =>
      forms.reduce((from, form) => Math.min(from, startOfPrefix(text, form)), text.length),
  };
}

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = [bytes.toString("base64"), encodeURIComponent(bytes.toString())];
  return [secret, secret.trim(), JSON.stringify(secret).slice(1, -1), ...encoded].filter(Boolean);
}

function startOfPrefix(text: string, form: string): number {
  const first = form.charAt(0);
  let at = text.indexOf(first, Math.max(0, text.length - form.length + 1));
  while (at >= 0 && !form.startsWith(text.slice(at))) at = text.indexOf(first, at + 1);
  return at < 0 ? text.length : at;
}

/** Passes deltas on masked, holding back only a tail that could be the start of a secret. */
export function maskDeltas(secrecy: Secrecy, onText: (delta: string) => void) {
  let held = "";
  return {
    push(delta: string): void {
      held += delta;
      const cut = secrecy.unsafeFrom(held);
      const head = secrecy.inText(held.slice(0, cut));
      const tail = held.slice(cut);
      const splitsSecret = tail !== "" && head + secrecy.inText(tail) !== secrecy.inText(held);
      held = splitsSecret ? secrecy.inText(held) : tail;
      if (head && !splitsSecret) onText(head);
    },
    flush(): void {
      if (held) onText(secrecy.inText(held));
      held = "";
    },
  };
}
