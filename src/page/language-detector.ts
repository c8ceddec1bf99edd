import { unitAt } from "../text/characters.js";
import { HashIndex } from "../text/hash-index.js";
import type { LanguageProfile } from "../text/language-profile.js";
import { SCRIPTS, scriptOf, TELLING_LETTERS } from "../text/scripts.js";
import { NUMBER } from "../text/word-codes.js";
import { type Page, SECTIONS } from "./page.js";
import type { PageWords } from "./page-words.js";

const URL_SECTION = SECTIONS.indexOf("url");
const KANA = scriptOf(0x3042);
const HAN = scriptOf(0x4e00);
/** Words of main content that settle the language; those of menus count only on a page with fewer. */
const SAMPLE_WORDS = 300;
const FEW_WORDS = 60;
/** A word repeated down a list says no more than it did the first few times. */
const MOST_REPEATS = 3;
/** The share of words in another script at which Latin ones are taken for names and borrowings. */
const SCRIPT_SHARE = 0.3;
/** How much the web's big languages, and the declared one, are favoured over their look-alikes. */
const COMMON_FAVOUR = 1.4;
const DECLARED_FAVOUR = 1.5;
const COMMON = new Set("ar cs da de el en es fa fi fr hi hu id it nl pl pt ro ru sv tr uk vi".split(" "));
/** The least score that overrules a declaration, or names a language without one. */
const ENOUGH_TO_OVERRULE = 4;
const ENOUGH_TO_NAME = 0.9;
const OLD_CODES = new Map(Object.entries({ nb: "no", nn: "no", iw: "he", in: "id", cz: "cs", jp: "ja", ua: "uk" }));

/** Tells a page's language from its script, its function words and its letters, with its declaration as a prior. */
export class LanguageDetector {
  private readonly profile: LanguageProfile;
  private readonly index: HashIndex;
  private readonly repeats: Uint8Array;

  constructor(profile: LanguageProfile) {
    this.profile = profile;
    this.index = new HashIndex(profile.words);
    this.repeats = new Uint8Array(profile.owners.length);
  }

  detect(page: Page, words: PageWords): string | undefined {
    const declared = declaredLanguage(page);
    const sample = sampleWords(page, words);
    const candidates = scriptLanguages(words, sample);
    if (candidates?.length === 1) return candidates[0];
    const scores = this.score(words, sample);
    const fits = (language: string): boolean => candidates?.includes(language) ?? true;
    let best: string | undefined;
    let bestScore = 0;
    scores.forEach((score, language) => {
      const favoured =
        score * (COMMON.has(language) ? COMMON_FAVOUR : 1) * (language === declared ? DECLARED_FAVOUR : 1);
      if (favoured > bestScore && fits(language)) [best, bestScore] = [language, favoured];
    });
    if (declared && fits(declared)) {
      // A language without a word list shares a few words with many others; its own would score far higher.
      const needed = this.profile.languages.includes(declared) ? ENOUGH_TO_OVERRULE : sample.length / 10;
      return bestScore >= Math.max(needed, ENOUGH_TO_OVERRULE) ? best : declared;
    }
    return bestScore >= ENOUGH_TO_NAME ? best : candidates?.[0];
  }

  private score(words: PageWords, sample: readonly number[]): Map<string, number> {
    const { languages, owners } = this.profile;
    const { hashes, starts, ends, source } = words;
    const byIndex = new Float32Array(languages.length);
    const scores = new Map<string, number>();
    const seen: number[] = [];
    for (const word of sample) this.index.prefetch(hashes[word]!);
    for (const word of sample) {
      const place = this.index.get(hashes[word]!);
      if (place >= 0 && this.repeats[place]! < MOST_REPEATS) {
        if (this.repeats[place]!++ === 0) seen.push(place);
        const count = owners[place]!;
        const weight = (ends[word]! - starts[word]! > 1 ? 1 : 0.3) / Math.sqrt(count);
        for (let owner = 1; owner <= count; owner++) byIndex[owners[place + owner]!]! += weight;
      }
      for (let at = starts[word]!, end = ends[word]!; at < end; at++) {
        const unit = unitAt(source, at);
        const telling = unit < 0x80 ? undefined : TELLING_LETTERS.get(unit);
        if (!telling) continue;
        for (const language of telling) scores.set(language, (scores.get(language) ?? 0) + 0.7 / telling.length);
        break;
      }
    }
    for (const place of seen) this.repeats[place] = 0;
    languages.forEach((language, index) => {
      if (byIndex[index]! > 0) scores.set(language, (scores.get(language) ?? 0) + byIndex[index]!);
    });
    return scores;
  }
}

function declaredLanguage(page: Page): string | undefined {
  const code = /^([a-z]{2})(?:$|[-_, ])/i.exec(page.metadata.language)?.[1]?.toLowerCase();
  return code && (OLD_CODES.get(code) ?? code);
}

function sampleWords(page: Page, words: PageWords): number[] {
  const main: number[] = [];
  const other: number[] = [];
  for (let word = 0; word < words.count && main.length < SAMPLE_WORDS; word++) {
    if (words.forms[word] === NUMBER || words.sections[word] === URL_SECTION) continue;
    const block = words.blocks[word]!;
    if (block < 0 || page.blocks[block]!.role === "main") main.push(word);
    else if (other.length < SAMPLE_WORDS) other.push(word);
  }
  return main.length < FEW_WORDS ? main.concat(other) : main;
}

/** The languages that the page's script allows; undefined for Latin. */
function scriptLanguages(words: PageWords, sample: readonly number[]): readonly string[] | undefined {
  const counts = new Int32Array(SCRIPTS.length);
  for (const word of sample) {
    const script = scriptOf(unitAt(words.source, words.starts[word]!));
    if (script >= 0) counts[script]!++;
  }
  // Japanese mixes kana with Chinese characters, of which it may have many more.
  if (counts[KANA]! > counts[HAN]! / 10) counts[KANA]! += counts[HAN]!;
  const most = Math.max(...counts);
  return most > sample.length * SCRIPT_SHARE ? SCRIPTS[counts.indexOf(most)]!.languages : undefined;
}
