import { unitAt } from "../../text/characters.js";
import { HashIndex } from "../../text/hash-index.js";
import type { LanguageProfile } from "../../text/language-profile.js";
import { TELLING_LETTERS } from "../../text/scripts.js";
import type { PageWords } from "../page-words.js";

/** A word repeated down a list says no more than it did the first few times. */
const MOST_REPEATS = 3;
/** How much the web's big languages, and the declared one, are favoured over their look-alikes. */
const COMMON_FAVOUR = 1.4;
const DECLARED_FAVOUR = 1.5;
const COMMON = new Set(
  "ar bg ca cs da de en es et fa fi fr hi hr hu id it lt lv ms nl no pl pt ro ru sk sl sr sv sw tl tr uk ur vi".split(
    " ",
  ),
);
/** The least score that overrules a declaration. */
const ENOUGH_TO_OVERRULE = 4;
/** Stop lists hold words of other languages, such as Breton's "fed", so it takes more than one to leave English. */
const LEAST_LEAD = 1.5;
/** The same for English itself, and among the few languages of another script. */
const LEAST_LIKELY_LEAD = 0.6;
/** A text of this many words gets the best language that has this score, however close the next one is. */
const LONG_TEXT = 15;
const LEAST_SCORE = 2.5;

/** Chooses a language by its function words and its telling letters, which takes no training. */
export class FunctionWordJudge {
  private readonly index: HashIndex;
  private readonly repeats: Uint8Array;

  constructor(private readonly profile: LanguageProfile) {
    this.index = new HashIndex(profile.words);
    this.repeats = new Uint8Array(profile.owners.length);
  }

  /** `candidates` are the languages of the sample's script, unless that is Latin. */
  judge(
    words: PageWords,
    sample: Int32Array,
    declared: string | undefined,
    candidates: readonly string[] | undefined,
  ): string | undefined {
    let best: string | undefined;
    let [first, second] = [0, 0];
    this.score(words, sample).forEach((score, language) => {
      if (candidates && !candidates.includes(language)) return;
      const favoured =
        score * (COMMON.has(language) ? COMMON_FAVOUR : 1) * (language === declared ? DECLARED_FAVOUR : 1);
      if (favoured > first) [best, first, second] = [language, favoured, first];
      else second = Math.max(second, favoured);
    });
    if (declared) {
      // A language without a word list shares a few words with many others; its own would score far higher.
      const needed = this.profile.languages.includes(declared) ? ENOUGH_TO_OVERRULE : sample.length / 10;
      return first >= Math.max(needed, ENOUGH_TO_OVERRULE) ? best : declared;
    }
    const neededLead = candidates || best === "en" ? LEAST_LIKELY_LEAD : LEAST_LEAD;
    if (first - second >= neededLead || (first >= LEAST_SCORE && sample.length >= LONG_TEXT)) return best;
    const hasOneMain = candidates && !candidates.slice(1).some((language) => this.profile.languages.includes(language));
    return candidates && (hasOneMain || sample.length >= LONG_TEXT) ? (best ?? candidates[0]) : undefined;
  }

  private score(words: PageWords, sample: Int32Array): Map<string, number> {
    const { languages, owners } = this.profile;
    const { hashes, starts, ends, source } = words;
    const byIndex = new Float32Array(languages.length);
    const scores = new Map<string, number>();
    const seen: number[] = [];
    for (const word of sample) {
      const place = this.index.get(hashes[word]!);
      if (place >= 0 && this.repeats[place]! < MOST_REPEATS) {
        if (this.repeats[place]!++ === 0) seen.push(place);
        const count = owners[place]!;
        const weight = (ends[word]! - starts[word]! > 1 ? 1 : 0.3) / Math.sqrt(count);
        for (let owner = 1; owner <= count; owner++) byIndex[owners[place + owner]!]! += weight;
      }
      // From the end, since Urdu shows there and shares its other letters with Persian.
      for (let at = ends[word]! - 1, start = starts[word]!; at >= start; at--) {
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
