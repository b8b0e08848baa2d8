/** Redacts secrets from a provider's output, even when one is split across deltas. */
import { memoByIdentity } from "@countersign/core";
import { createRedactor, secretForms } from "@countersign/outbound";

/** Shorter keys stay in replies: local servers use ordinary words, such as `ollama`, as keys. */
const SHORTEST_CREDENTIAL = 12;

export interface Redactor {
  inFailure(text: string): string;
  inText(text: string): string;
  /** Redacts only the provider's credentials. Any other match is chance, and the tool needs it. */
  inCall(text: string): string;
  /** Returns where a possible start of a secret ends the text, or the text's length if none does. */
  partialSecretStart(text: string): number;
}

const cacheFor = memoByIdentity((_secrets: string[]) => new Map<string, Redactor>());

export function redactorFor(secrets: string[], credentials: string[]): Redactor {
  const cache = cacheFor(secrets);
  const key = JSON.stringify(credentials);
  const redactor = cache.get(key) ?? buildRedactor(secrets, credentials);
  cache.set(key, redactor);
  return redactor;
}

function buildRedactor(secrets: string[], credentials: string[]): Redactor {
  const own = credentials.filter((credential) => credential.length >= SHORTEST_CREDENTIAL);
  const forms = secretForms([...secrets, ...own]);
  return {
    inFailure: createRedactor([...secrets, ...credentials]),
    inText: createRedactor([...secrets, ...own]),
    inCall: createRedactor(own),
    partialSecretStart: (text) =>
      forms.reduce((from, form) => Math.min(from, startOfPrefix(text, form)), text.length),
  };
}

function startOfPrefix(text: string, form: string): number {
  const first = form.charAt(0);
  let at = text.indexOf(first, Math.max(0, text.length - form.length + 1));
  while (at >= 0 && !form.startsWith(text.slice(at))) at = text.indexOf(first, at + 1);
  return at < 0 ? text.length : at;
}

/** Forwards redacted deltas, and buffers any ending that could be the start of a secret. */
export function redactDeltas(redactor: Redactor, onText: (delta: string) => void) {
  let buffered = "";
  return {
    push(delta: string): void {
      buffered += delta;
      const cut = redactor.partialSecretStart(buffered);
      const head = redactor.inText(buffered.slice(0, cut));
      const tail = buffered.slice(cut);
      const splitsSecret =
        tail !== "" && head + redactor.inText(tail) !== redactor.inText(buffered);
      buffered = splitsSecret ? redactor.inText(buffered) : tail;
      if (head && !splitsSecret) onText(head);
    },
    flush(): void {
      if (buffered) onText(redactor.inText(buffered));
      buffered = "";
    },
  };
}
