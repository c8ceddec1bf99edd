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
const BEYOND_ASCII = /[\u0080-\uffff]/;

/** Chooses a language by its function words and its telling letters, which takes no training. */
export class FunctionWordJudge {
  private readonly index: HashIndex;
  private readonly repeats: Uint8Array;
  /** The profile's languages, and then those that only their letters tell. */
  private readonly languages: readonly string[];
  private readonly favours: Float64Array;
  private readonly tellingLetters: ReadonlyMap<number, readonly number[]>;
  private readonly byWords: Float32Array;
  private readonly scores: Float64Array;

  constructor(private readonly profile: LanguageProfile) {
    this.index = new HashIndex(profile.words);
    this.repeats = new Uint8Array(profile.owners.length);
    const languages = [...profile.languages];
    const placeOf = (language: string): number =>
      languages.includes(language) ? languages.indexOf(language) : languages.push(language) - 1;
    this.tellingLetters = new Map([...TELLING_LETTERS].map(([unit, told]) => [unit, told.map(placeOf)]));
    this.languages = languages;
    this.favours = Float64Array.from(languages, (language) => (COMMON.has(language) ? COMMON_FAVOUR : 1));
    this.byWords = new Float32Array(languages.length);
    this.scores = new Float64Array(languages.length);
  }

  /** `candidates` are the languages of the sample's script, unless that is Latin. */
  judge(
    words: PageWords,
    sample: Int32Array,
    declared: string | undefined,
    candidates: readonly string[] | undefined,
  ): string | undefined {
    let best: string | undefined;
    let first = 0;
    let second = 0;
    for (const index of this.score(words, sample)) {
      const language = this.languages[index]!;
      if (candidates && !candidates.includes(language)) continue;
      const favoured = this.scores[index]! * this.favours[index]! * (language === declared ? DECLARED_FAVOUR : 1);
      second = Math.max(second, Math.min(first, favoured));
      if (favoured > first) best = language;
      first = Math.max(first, favoured);
    }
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

  /** Fills `scores`, and lists the languages that have one: first those of letters, which win a tie. */
  private score(words: PageWords, sample: Int32Array): number[] {
    const { byWords, scores } = this;
    scores.fill(0);
    const scored = this.scoreLetters(words, sample);
    this.scoreWords(words, sample);
    for (let index = 0; index < scores.length; index++) {
      if (scores[index] === 0 && byWords[index]! > 0) scored.push(index);
      scores[index]! += byWords[index]!;
    }
    return scored;
  }

  private scoreLetters({ starts, ends, source }: PageWords, sample: Int32Array): number[] {
    const scored: number[] = [];
    if (!BEYOND_ASCII.test(source)) return scored;
    for (let member = 0; member < sample.length; member++) {
      let told: readonly number[] | undefined;
      // From the end, since Urdu shows there and shares its other letters with Persian.
      for (let at = ends[sample[member]!]! - 1, start = starts[sample[member]!]!; at >= start && !told; at--) {
        const unit = unitAt(source, at);
        if (unit >= 0x80) told = this.tellingLetters.get(unit);
      }
      if (!told) continue;
      for (const index of told) {
        if (this.scores[index] === 0) scored.push(index);
        this.scores[index]! += 0.7 / told.length;
      }
    }
    return scored;
  }

  private scoreWords({ hashes, starts, ends }: PageWords, sample: Int32Array): void {
    const { byWords, repeats } = this;
    const { owners } = this.profile;
    const seen: number[] = [];
    byWords.fill(0);
    for (let member = 0; member < sample.length; member++) {
      const word = sample[member]!;
      const place = this.index.get(hashes[word]!);
      if (place < 0 || !(repeats[place]! < MOST_REPEATS)) continue;
      if (repeats[place]!++ === 0) seen.push(place);
      const count = owners[place]!;
      const weight = (ends[word]! - starts[word]! > 1 ? 1 : 0.3) / Math.sqrt(count);
      for (let owner = 1; owner <= count; owner++) byWords[owners[place + owner]!]! += weight;
    }
    for (const place of seen) repeats[place] = 0;
  }
}
