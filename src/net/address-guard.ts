import ipaddr from "ipaddr.js";

/** Where an answer came from. It is `unresolved` where only the user's proxy could look the name up. */
export type Scope = "public" | "private" | "unresolved";

/** The scopes that a request may reach. */
export type Reach = "public" | "public-or-unresolved" | "any";

export function permits(reach: Reach, scope: Scope): boolean {
  return reach === "any" || scope === "public" || (reach === "public-or-unresolved" && scope === "unresolved");
}

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

/** True for all but public unicast addresses. An IPv4 address inside an IPv6 one counts as itself. */
export function isPrivateAddress(ip: string): boolean {
  let address: ipaddr.IPv4 | ipaddr.IPv6;
  try {
    address = ipaddr.process(ip);
  } catch {
    return true;
  }
  if (address instanceof ipaddr.IPv6) {
    if (address.match(NAT64)) address = ipaddr.fromByteArray(address.toByteArray().slice(12));
    else if (!address.match(GLOBAL_UNICAST)) return true;
  }
  return address.range() !== "unicast";
}
