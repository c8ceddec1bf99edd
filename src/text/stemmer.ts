export const STEMMERS = ["none", "snowball", "paice-husk"] as const;
export type StemmerName = (typeof STEMMERS)[number];

/** Stems a folded word. A word in a language that the stemmer lacks is left as it is. */
export type Stemmer = (word: string, language: string | undefined) => string;

/** No word is this long, and Paice/Husk takes quadratic time on one that is. */
const LONGEST_STEMMED_WORD = 48;

const SNOWBALL_LANGUAGES = new Set(
  "ar ca cs da de el en eo es et eu fa fi fr ga hi hu hy id it lt ne nl no pl pt ro ru sr sv ta tr".split(" "),
);

/** Both packages are pinned to one version: another stem would change a stored model's answers. */
export async function loadStemmer(name: StemmerName): Promise<Stemmer> {
  if (name === "none") return (word) => word;
  const stem = name === "snowball" ? await loadSnowball() : await loadPaiceHusk();
  return (word, language) => (word.length > LONGEST_STEMMED_WORD ? word : stem(word, language ?? "en") || word);
}

async function loadSnowball(): Promise<(word: string, language: string) => string> {
  const { stem } = await import("multilingual-stemmer");
  type Language = Parameters<typeof stem>[0];
  return (word, language) => (SNOWBALL_LANGUAGES.has(language) ? stem(language as Language, word) : word);
}

async function loadPaiceHusk(): Promise<(word: string, language: string) => string> {
  const { lancasterStemmer } = await import("lancaster-stemmer");
  return (word, language) => (language === "en" ? lancasterStemmer(word) : word);
}
