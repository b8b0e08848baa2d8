import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Says whether the service may connect to an IP address. */
export type AddressCheck = (address: string) => boolean;

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");
/** Azure serves host metadata from this address, although it lies in public space. */
const AZURE_HOST = "168.63.129.16";

/** Allows public addresses and those in `allowPrivate`. Throws if an entry is malformed. */
export function createAddressCheck(allowPrivate: string[]): AddressCheck {
  const allowed = allowPrivate.map(parseRange);
  return (text) => {
    if (!ipaddr.isValid(text)) return false;
    // `process` turns an IPv4-mapped address into the IPv4 address that the kernel connects to.
    const address = ipaddr.process(text);
    return isPublic(address) || allowed.some((range) => within(address, range));
  };
}

function parseRange(entry: string): [Address, number] {
  const text = entry.trim();
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text);
  if (!ipaddr.isValid(text)) throw new Error(`"${entry}" is not an IP address or a CIDR range`);
  const address = ipaddr.process(text);
  return [address, address.kind() === "ipv4" ? 32 : 128];
}

function within(address: Address, [base, bits]: [Address, number]): boolean {
  return address.kind() === base.kind() && address.match(base, bits);
}

function isPublic(address: Address): boolean {
  if (address.kind() === "ipv4") {
    return address.range() === "unicast" && address.toString() !== AZURE_HOST;
  }
  // An IPv6-only network reaches every IPv4 host through NAT64, so the embedded address decides.
  if (within(address, NAT64)) return isPublic(new ipaddr.IPv4(address.toByteArray().slice(12)));
  return within(address, GLOBAL_UNICAST) && address.range() === "unicast";
}
