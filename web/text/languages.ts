const RIGHT_TO_LEFT = new Set(["ar", "fa", "he", "ur"]);

export function directionOf(language: string): "rtl" | "ltr" {
  return RIGHT_TO_LEFT.has(language) ? "rtl" : "ltr";
}

/** A browser goes by the first letter, which is wrong for a Persian sentence that opens with a Latin name. */
export function directionOfText(text = "", language = ""): "rtl" | "auto" {
  return RIGHT_TO_LEFT.has(language) && /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) ? "rtl" : "auto";
}

export function languageName(code: string, inLanguage = "en"): string {
  try {
    return new Intl.DisplayNames(inLanguage, { type: "language" }).of(code) ?? code;
  } catch {
    // A page may declare a code that is malformed.
    return code;
  }
}
