import { parseAddress } from "../page/address.js";
import { quoted } from "./failed-item.js";

/** Why a listed address cannot be fetched, if it cannot. */
export function addressProblem(text: string): string | undefined {
  if (text.includes("\ufffd")) return `${quoted(text)} has lost a letter to a wrong encoding. Type it again.`;
  const address = parseAddress(text);
  if (!address) return `${quoted(text)} is not a web address.`;
  // In a list, "Total" or "n/a" is a remark, not a host on the local network.
  const { hostname, port } = address.url;
  if (!address.bare || port !== "" || hostname === "localhost" || /[.:]./.test(hostname)) return undefined;
  return `${quoted(text)} is not a web address. If it is a host on your network, put http:// before it.`;
}
