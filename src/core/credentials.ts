/** What stands before an address's user name. The URL standard does without the slashes after `http:`. */
const OPENING = String.raw`[a-z]:[/\\]{2}|^[\s"'<]{0,9}(?:https?:[/\\]{0,9}|//)`;
/** A password typed without escapes, even with `/`, `#` or a space. Digits after the colon are a port. */
const AS_TYPED = String.raw`[^\s/\\?#:@[]*:(?!\d+\b|[\s/])[^@\n]{0,200}@(?:[^\s/\\?#]*@)?`;
const BY_STANDARD = String.raw`[^\s/\\?#]*@`;
const CREDENTIALS = new RegExp(`(${OPENING})(?:${AS_TYPED}|${BY_STANDARD})`, "gi");
/** `ann:secret@example.com` is never fetched. It keeps its user name, so that it does not pass for `example.com`. */
const BARE_PASSWORD = /^(?!mailto:)([^\s/\\?#:@[]+):(?!\d+[/?#]|[/\\])[^\s:]*@(?=[\w-]+\.\w)/i;

/** An address, or a text with addresses in it, without their user names and passwords. The rest stays as written. */
export function withoutCredentials(text: string): string {
  return text.includes("@") ? text.replace(CREDENTIALS, "$1").replace(BARE_PASSWORD, "$1@") : text;
}

export function hasCredentials(address: string): boolean {
  return withoutCredentials(address) !== address;
}
