import { characterEntry, expansionOf, KIND_BITS, KIND_MASK, LIGATURE, SILENT } from "./characters.js";

/** Lower-cases and drops diacritics, so that `Știință`, `Ştiinţă` and `stiinta` are one word. */
export function fold(text: string): string {
  let folded = "";
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const entry = characterEntry(unit);
    const kind = entry & KIND_MASK;
    if (kind === LIGATURE) folded += expansionOf(unit);
    else if (kind !== SILENT) folded += String.fromCharCode(entry >> KIND_BITS);
  }
  return folded;
}
