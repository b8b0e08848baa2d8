import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { buildConnector } from "undici";
import type { AddressCheck } from "./addresses.ts";
import { OutboundError } from "./error.ts";

/** Returns every IP address of a host name. */
export type Resolve = (hostname: string) => Promise<string[]>;

const CONNECT_TIMEOUT_MS = 10_000;

export const systemResolve: Resolve = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** Returns why a URL is blocked, or null. Checks only what is known without DNS. */
export function refusalOf(url: string, isAllowed: AddressCheck): string | null {
  if (!URL.canParse(url)) return "it is not a URL";
  // The URL parser has already turned octal, hexadecimal and short spellings into dotted form.
  const { protocol, hostname } = new URL(url);
  if (protocol !== "http:" && protocol !== "https:") return "only http and https are supported";
  const host = hostname.replace(/^\[|\]$/g, "");
  const refused = /(^|\.)localhost\.?$/.test(host)
    ? !isAllowed("127.0.0.1") && !isAllowed("::1")
    : isIP(host) !== 0 && !isAllowed(host);
  return refused ? notPublic(host) : null;
}

/**
 * Opens sockets to permitted addresses only. A socket connects to the same addresses that were
 * checked, which defeats DNS rebinding.
 */
export function guardedConnector(
  isAllowed: AddressCheck,
  resolve: Resolve,
): buildConnector.connector {
  const connect = buildConnector({
    timeout: CONNECT_TIMEOUT_MS,
    autoSelectFamily: true,
    lookup: guardedLookup(isAllowed, resolve),
  });
  return (target, done) => {
    // Node skips the look-up for a literal address.
    if (isIP(target.hostname) && !isAllowed(target.hostname)) done(blocked(target.hostname), null);
    else connect(target, done);
  };
}

function guardedLookup(isAllowed: AddressCheck, resolve: Resolve): LookupFunction {
  const permitted = async (hostname: string) => {
    const addresses = await resolve(hostname);
    if (addresses.length === 0) throw new Error(`${hostname} has no address`);
    const kept = addresses.filter((address) => isIP(address) && isAllowed(address));
    if (kept.length === 0) throw blocked(hostname);
    return kept.map((address) => ({ address, family: isIP(address) }));
  };
  // With `autoSelectFamily`, Node always asks for the whole list.
  return (hostname, _options, done) => {
    permitted(hostname).then(
      (addresses) => done(null, addresses),
      (error: Error) => done(error, []),
    );
  };
}

function blocked(host: string): OutboundError {
  return new OutboundError("blocked", notPublic(host), false);
}

function notPublic(host: string): string {
  return `${host} is not a public address, and COUNTERSIGN_ALLOW_PRIVATE does not list it`;
}
