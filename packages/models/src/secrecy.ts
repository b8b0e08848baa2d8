/** Keeps secrets out of what a provider says, also when one arrives in pieces. */
import { createRedactor, secretForms } from "@countersign/outbound";
import { byIdentity } from "./memo.ts";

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

const knownFor = byIdentity((_secrets: string[]) => new Map<string, Secrecy>());

export function secrecyOf(secrets: string[], credentials: string[]): Secrecy {
  const known = knownFor(secrets);
  const key = JSON.stringify(credentials);
  const secrecy = known.get(key) ?? createSecrecy(secrets, credentials);
  known.set(key, secrecy);
  return secrecy;
}

function createSecrecy(secrets: string[], credentials: string[]): Secrecy {
  const own = credentials.filter((credential) => credential.length >= SHORTEST_CREDENTIAL);
  const forms = secretForms([...secrets, ...own]);
  return {
    inFailure: createRedactor([...secrets, ...credentials]),
    inText: createRedactor([...secrets, ...own]),
    inCall: createRedactor(own),
    unsafeFrom: (text) =>
      forms.reduce((from, form) => Math.min(from, startOfPrefix(text, form)), text.length),
  };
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
