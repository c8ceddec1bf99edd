import { characterEntry, expansionOf, unitAt } from "./characters.js";
import { KIND_BITS, KIND_MASK, LIGATURE, SILENT } from "./word-codes.js";

/** Lower-cases and drops diacritics, so that `Știință`, `Ştiinţă` and `stiinta` are one word. */
export function fold(text: string): string {
  let folded = "";
  for (let at = 0; at < text.length; at++) {
    const unit = unitAt(text, at);
    const entry = characterEntry(unit);
    const kind = entry & KIND_MASK;
    if (kind === LIGATURE) folded += expansionOf(unit);
    else if (kind !== SILENT) folded += String.fromCharCode(entry >> KIND_BITS);
  }
  return folded;
}

/** Drops each word or phrase that has a word of an earlier one, in any letter case. */
export function withoutRepeats(phrases: readonly string[]): string[] {
  const said = new Set<string>();
  return phrases.filter((phrase) => {
    const words = fold(phrase).split(/[\s-]+/);
    if (words.some((word) => said.has(word))) return false;
    for (const word of words) said.add(word);
    return true;
  });
}
