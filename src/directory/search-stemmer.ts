import { loadStemmer, type Stemmer } from "../text/stemmer.js";

let loaded: Promise<Stemmer> | undefined;

/** The stems of the text index. Stored indexes hold them, so any change here needs a migration. */
export function loadSearchStemmer(): Promise<Stemmer> {
  // Snowball leaves the Romanian genitive "licenței" apart from "licențe" and "licență".
  loaded ??= loadStemmer("snowball").then(
    (stem) => (word, language) => stem(language === "ro" ? word.replace(/(?<=...e)i$/, "") : word, language),
  );
  return loaded;
}
