import type { LanguageProfile } from "../text/language-profile.js";
import { LATIN, SCRIPTS, scriptOf } from "../text/scripts.js";
import { FunctionWordJudge } from "./language/function-word-judge.js";
import { SpellingJudge } from "./language/spelling-judge.js";
import { WordSample } from "./language/word-sample.js";
import type { Page } from "./page.js";
import type { PageWords } from "./page-words.js";

const KANA = scriptOf(0x3042);
const HAN = scriptOf(0x4e00);
/** The share of words in another script at which Latin ones are taken for names and borrowings. */
const SCRIPT_SHARE = 0.3;
const OLD_CODES = new Map(Object.entries({ nb: "no", nn: "no", iw: "he", in: "id", cz: "cs", jp: "ja", ua: "uk" }));

/** Tells a page's language from its script and its words, with its declaration as a prior. */
export class LanguageDetector {
  private readonly sample: WordSample;
  private readonly byFunctionWords: FunctionWordJudge;
  /** By the first language of their script. */
  private readonly bySpelling: ReadonlyMap<string, SpellingJudge>;

  constructor(profile: LanguageProfile) {
    this.sample = new WordSample(profile.spellings ?? []);
    this.byFunctionWords = new FunctionWordJudge(profile);
    this.bySpelling = new Map(profile.spellings?.map((each) => [each.languages[0]!, new SpellingJudge(each)]));
  }

  /** Undefined where the text is too short to tell. */
  detect(page: Page, words: PageWords): string | undefined {
    const sample = this.sample;
    sample.take(page, words);
    const script = mainScript(sample);
    const candidates = script === LATIN ? undefined : SCRIPTS[script]!.languages;
    if (candidates?.length === 1) return candidates[0];
    const claimed = declaredLanguage(page);
    const declared = claimed && (candidates?.includes(claimed) ?? true) ? claimed : undefined;
    const judge = this.bySpelling.get(candidates?.[0] ?? "en");
    if (!judge) return this.byFunctionWords.judge(words, sample.members, declared, candidates);
    sample.keepScript(script);
    return judge.judge(sample, declared);
  }
}

function declaredLanguage(page: Page): string | undefined {
  const code = /^([a-z]{2})(?:$|[-_, ])/i.exec(page.metadata.language)?.[1]?.toLowerCase();
  return code && (OLD_CODES.get(code) ?? code);
}

function mainScript(sample: WordSample): number {
  let [main, most] = [LATIN, sample.size * SCRIPT_SHARE];
  for (let script = 0; script < SCRIPTS.length; script++) {
    let count = sample.countIn(script);
    // Japanese mixes kana with Chinese characters, of which it may have many more.
    if (script === KANA && count > sample.countIn(HAN) / 10) count += sample.countIn(HAN);
    if (count > most) [main, most] = [script, count];
  }
  return main;
}
