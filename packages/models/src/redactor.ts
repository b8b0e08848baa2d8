/** Redacts secrets from a provider's output, even when one is split across deltas. */
import { memoByIdentity } from "@countersign/core";
import { createRedactor, createStreamRedactor, type StreamRedactor } from "@countersign/outbound";

/** Shorter keys stay in replies: local servers use ordinary words, such as `ollama`, as keys. */
const SHORTEST_CREDENTIAL = 12;

export interface Redactor {
  inFailure(text: string): string;
  inText(text: string): string;
  /** Redacts only the provider's credentials. Any other match is chance, and the tool needs it. */
  inCall(text: string): string;
  /** Redacts what `inText` does, from one reply's deltas. */
  inStream(): StreamRedactor;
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
  return {
    inFailure: createRedactor(secrets, credentials),
    inText: createRedactor(secrets, own),
    inCall: createRedactor(own),
    inStream: () => createStreamRedactor(secrets, own),
  };
}

/** Forwards redacted deltas, and buffers any ending that could be the start of a secret. */
export function redactDeltas(redactor: Redactor, onText: (delta: string) => void) {
  const stream = redactor.inStream();
  const forward = (text: string): void => {
    if (text) onText(text);
  };
  return {
    push: (delta: string) => forward(stream.push(delta)),
    flush: () => forward(stream.flush()),
  };
}
