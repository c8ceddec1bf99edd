import { addRuns, type Spelling, WEIGHT_STEPS } from "../../text/spelling.js";
import { SPACED_WORD } from "../../text/word-codes.js";
import type { WordSample } from "./word-sample.js";

/** The answer for prose in a language that has no name here. */
export const UNNAMED_LANGUAGE = "und";

/** Leads are in natural logarithms. With the first, letters need not be read; with the second, a few words are named. */
const CLEAR_LEAD = 30;
const LEAST_LEAD = 5;
/** A text of this many words gets the likeliest language, however close its twin. */
const LONG_TEXT = 25;
/** The prior of the declared language, which grows with the text as chance differences between twins do. */
const DECLARED_PRIOR = 8;
const DECLARED_PER_WORD = 0.1;
/** Runs of letters overlap, so each says less than a word. */
const RUN_SHARE = 0.4;
/** A text is foreign to its likeliest language below these shares of what the language's own prose scores. */
const FAMILIAR_WORDS = 0.7;
const FAMILIAR_LETTERS = 0.55;
const CHANCE_SPREAD = 2.8;
const SPELLED_WORDS = 40;
const OPENING_WORDS = 70;
const CAPITAL = /^\p{Lu}/u;

/** Chooses among the languages of one script by naive Bayes: on whole words and, where those leave doubt, on letters. */
export class SpellingJudge {
  private readonly runSums: Int32Array;

  constructor(private readonly spelling: Spelling) {
    this.runSums = new Int32Array(spelling.languages.length);
  }

  /** `sample` holds words of the script. Where they cannot tell, the answer is the declared language. */
  judge(sample: WordSample, declared: string | undefined): string | undefined {
    const { spelling, runSums } = this;
    const { words } = sample;
    const spelled = (word: number): string => words.source.slice(words.starts[word], words.ends[word]);
    runSums.fill(0);
    if (declared && sample.size > 2 * OPENING_WORDS && this.confirms(declared, sample)) return declared;
    const count = sample.sumWords(spelling);
    let { best, lead } = this.rank(sample, declared, count);
    if (lead >= CLEAR_LEAD && this.isFamiliar(sample, best, count)) return spelling.languages[best];

    let runCount = 0;
    for (const word of sample.members.subarray(0, SPELLED_WORDS))
      runCount += addRuns(spelling, spelled(word).toLowerCase(), runSums);
    ({ best, lead } = this.rank(sample, declared, count));
    const language = spelling.languages[best];
    if (language === declared) return declared;
    if (!this.isFamiliar(sample, best, count) && !this.isSpelledLike(best, runCount)) {
      // Names are strange to every language, so only the other words can show that the language itself is.
      sample.keep((word) => words.forms[word] === SPACED_WORD && !CAPITAL.test(spelled(word)));
      if (!this.isFamiliar(sample, best, sample.sumWords(spelling))) return declared ?? UNNAMED_LANGUAGE;
    }
    return lead >= LEAST_LEAD || count >= LONG_TEXT ? language : declared;
  }

  /** Most pages are in the language that they declare, and their opening shows it without any prior. */
  private confirms(declared: string, sample: WordSample): boolean {
    const count = sample.sumWords(this.spelling, OPENING_WORDS);
    const { best, lead } = this.rank(sample, undefined, count);
    return this.spelling.languages[best] === declared && lead >= CLEAR_LEAD && this.isFamiliar(sample, best, count);
  }

  /** Whether the words last summed are about as common in a language as its own words are. A few may be rare by chance. */
  private isFamiliar({ wordSums }: WordSample, language: number, wordCount: number): boolean {
    const expected = this.spelling.usualWeights[language]! * (wordCount - CHANCE_SPREAD * Math.sqrt(wordCount));
    return wordSums[language]! >= FAMILIAR_WORDS * expected;
  }

  /** A list of rare terms has no familiar word, but still has its language's letters. */
  private isSpelledLike(language: number, runCount: number): boolean {
    const { runSums, spelling } = this;
    const mean = runSums.reduce((sum, each) => sum + each) / runSums.length;
    return runSums[language]! - mean >= FAMILIAR_LETTERS * spelling.usualContrasts[language]! * runCount;
  }

  /** The likeliest language, and by how much it leads the next. */
  private rank(
    { wordSums }: WordSample,
    declared: string | undefined,
    wordCount: number,
  ): { best: number; lead: number } {
    const { languages, priors } = this.spelling;
    let [best, first, second] = [0, Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let language = 0; language < languages.length; language++) {
      const prior =
        languages[language] === declared ? DECLARED_PRIOR + DECLARED_PER_WORD * wordCount : priors[language]!;
      const score = prior + (wordSums[language]! + RUN_SHARE * this.runSums[language]!) / WEIGHT_STEPS;
      if (score > first) [best, first, second] = [language, score, first];
      else second = Math.max(second, score);
    }
    return { best, lead: first - second };
  }
}
