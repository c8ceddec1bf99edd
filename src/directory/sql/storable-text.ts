/** Text that all three databases keep as it is: no NUL and no half of a surrogate pair. */
export function storableText(text: string, maxLength: number = text.length): string {
  return text.slice(0, maxLength).replace(/[\0\p{Surrogate}]/gu, "");
}
