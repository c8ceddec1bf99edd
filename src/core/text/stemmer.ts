import { explainUnloaded } from "../errors.js";
import { compileWasm } from "../load-kernel.js";

export const STEMMERS = ["none", "snowball", "paice-husk"] as const;
export type StemmerName = (typeof STEMMERS)[number];

/** Stems a folded word. A word in a language that the stemmer lacks is left as it is. */
export type Stemmer = (word: string, language: string | undefined) => string;

/** No word is this long, and Paice/Husk takes quadratic time on one that is. */
const LONGEST_STEMMED_WORD = 48;

const SNOWBALL_LANGUAGES = {
  ar: "Arabic",
  ca: "Catalan",
  cs: "Czech",
  da: "Danish",
  de: "German",
  el: "Greek",
  en: "English",
  eo: "Esperanto",
  es: "Spanish",
  et: "Estonian",
  eu: "Basque",
  fa: "Persian",
  fi: "Finnish",
  fr: "French",
  ga: "Irish",
  hi: "Hindi",
  hu: "Hungarian",
  hy: "Armenian",
  id: "Indonesian",
  it: "Italian",
  lt: "Lithuanian",
  ne: "Nepali",
  nl: "Dutch",
  no: "Norwegian",
  pl: "Polish",
  pt: "Portuguese",
  ro: "Romanian",
  ru: "Russian",
  sr: "Serbian",
  sv: "Swedish",
  ta: "Tamil",
  tr: "Turkish",
} as const;

/** Both stemmers are pinned to one version: another stem would change a stored model's answers. */
export async function loadStemmer(name: StemmerName): Promise<Stemmer> {
  if (name === "none") return (word) => word;
  const stem = name === "snowball" ? await loadSnowball() : await loadPaiceHusk();
  return (word, language) => (word.length > LONGEST_STEMMED_WORD ? word : stem(word, language ?? "en") || word);
}

let matching: Promise<Stemmer> | undefined;

/** For matching one form of a word with another. Stored text indexes hold its stems, so a change needs a migration. */
export function loadMatchingStemmer(): Promise<Stemmer> {
  // Snowball leaves the Romanian genitive "licenței" apart from "licențe" and "licență".
  matching ??= loadStemmer("snowball").then(
    (stem) => (word, language) => stem(language === "ro" ? word.replace(/(?<=...e)i$/, "") : word, language),
  );
  return matching;
}

async function loadSnowball(): Promise<(word: string, language: string) => string> {
  const [{ initSync, Languages, Stemmer }, { SNOWBALL }] = await Promise.all([
    import("../../../vendor/multilingual-stemmer/index.js"),
    import("./snowball.generated.js"),
  ]).catch(explainUnloaded);
  initSync({ module: compileWasm(SNOWBALL) });
  const stemmers = new Map(
    Object.entries(SNOWBALL_LANGUAGES).map(([code, name]) => [code, new Stemmer(Languages[name])]),
  );
  return (word, language) => stemmers.get(language)?.stem(word) ?? word;
}

async function loadPaiceHusk(): Promise<(word: string, language: string) => string> {
  const { lancasterStemmer } = await import("lancaster-stemmer").catch(explainUnloaded);
  return (word, language) => (language === "en" ? lancasterStemmer(word) : word);
}
