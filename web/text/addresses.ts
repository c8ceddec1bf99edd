const SCHEME = /^https?:\/\//i;
const BARE_HOST =
  /^(?:localhost|(?:[\p{L}\p{M}\p{N}-]+\.)+\p{L}[\p{L}\p{M}\p{N}-]+|\d+(?:\.\d+){3})(?::\d+)?(?:[/?#]|$)/u;

/** The http or https URL that a text stands for. No other scheme ever becomes a link. */
export function webUrl(text: string | undefined): URL | undefined {
  if (!text || !(SCHEME.test(text) || BARE_HOST.test(text))) return undefined;
  const written = SCHEME.test(text) ? text : `https://${text}`;
  return URL.canParse(written) ? new URL(written) : undefined;
}

export function shortAddress(address: string): string {
  const short = address.replace(SCHEME, "").replace(/\/$/, "");
  try {
    // Escaped controls and spaces stay escaped: they could make the address read as another.
    return decodeURI(short).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent);
  } catch {
    return short;
  }
}

/** Addresses typed one a line, or with spaces and commas between them. */
export function splitAddresses(text: string): string[] {
  return text.split(/[,;]?(?:\s+|$)/).filter(Boolean);
}
