import { readPackageJson } from "../platform.js";
import { HashIndex } from "../text/hash-index.js";
import { Tagger } from "./tagger.js";

export const TAGGED_LANGUAGES: readonly string[] = ["en", "ro", "es", "cs", "fa"];

/** A tagger as plain lists, which compress better than its tables. A bundled file is one of these as gzipped JSON. */
export interface TaggerLists {
  readonly cuesVersion: number;
  /** Hashes of words, and the tags of each as bits. */
  readonly words: readonly number[];
  readonly knownTags: readonly number[];
  /** Hashes of cues, and a row of weights for each. */
  readonly cues: readonly number[];
  readonly weights: readonly number[];
}

const loaded = new Map<string, Tagger>();

/** Read on first use, and synchronously, since a page's language is known only while it is being read. */
export function bundledTagger(language: string): Tagger | undefined {
  if (TAGGED_LANGUAGES.includes(language) && !loaded.has(language)) {
    loaded.set(language, taggerOfLists(readPackageJson(taggerFile(language), `the tagger for "${language}"`)));
  }
  return loaded.get(language);
}

/** Its path in the package. */
export function taggerFile(language: string): string {
  return `models/tagger-${language}.json.gz`;
}

export function taggerOfLists({ cuesVersion, words, knownTags, cues, weights }: TaggerLists): Tagger {
  return new Tagger({
    cuesVersion,
    lexicon: HashIndex.of(new Map(words.map((word, at) => [word, knownTags[at]!]))).slots,
    cues: HashIndex.of(new Map(cues.map((cue, row) => [cue, row]))).slots,
    weights: Int8Array.from(weights),
  });
}
