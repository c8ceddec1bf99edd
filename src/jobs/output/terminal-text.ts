/** Control characters, which can drive a terminal, and the overrides that reorder the rest of a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Outside text as one harmless line. */
export function terminalText(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}
