import { unitAt } from "../text/characters.js";
import type { LanguageProfile } from "../text/language-profile.js";
import { LATIN, SCRIPTS, scriptOf } from "../text/scripts.js";
import { NUMBER } from "../text/word-codes.js";
import { FunctionWordJudge } from "./language/function-word-judge.js";
import { SpellingJudge } from "./language/spelling-judge.js";
import { type Page, SECTIONS } from "./page.js";
import type { PageWords } from "./page-words.js";

const URL_SECTION = SECTIONS.indexOf("url");
const KANA = scriptOf(0x3042);
const HAN = scriptOf(0x4e00);
/** Words of main content that settle the language; those of menus count only on a page with fewer. */
const SAMPLE_WORDS = 300;
const FEW_WORDS = 60;
/** The share of words in another script at which Latin ones are taken for names and borrowings. */
const SCRIPT_SHARE = 0.3;
const OLD_CODES = new Map(Object.entries({ nb: "no", nn: "no", iw: "he", in: "id", cz: "cs", jp: "ja", ua: "uk" }));

/** Tells a page's language from its script and its words, with its declaration as a prior. */
export class LanguageDetector {
  private readonly byFunctionWords: FunctionWordJudge;
  /** By the first language of their script. */
  private readonly bySpelling: ReadonlyMap<string, SpellingJudge>;

  constructor(profile: LanguageProfile) {
    this.byFunctionWords = new FunctionWordJudge(profile);
    this.bySpelling = new Map(profile.spellings?.map((each) => [each.languages[0]!, new SpellingJudge(each)]));
  }

  /** Undefined where the text is too short to tell. */
  detect(page: Page, words: PageWords): string | undefined {
    const sample = sampleWords(page, words);
    const counts = countScripts(words, sample);
    const script = mainScript(counts, sample.length);
    const candidates = script === LATIN ? undefined : SCRIPTS[script]!.languages;
    if (candidates?.length === 1) return candidates[0];
    const claimed = declaredLanguage(page);
    const declared = claimed && (candidates?.includes(claimed) ?? true) ? claimed : undefined;
    const judge = this.bySpelling.get(candidates?.[0] ?? "en");
    if (!judge) return this.byFunctionWords.judge(words, sample, declared, candidates);
    const inScript = counts.length === 0 ? sample : sample.filter((word) => scriptAt(words, word) === script);
    return judge.judge(words, inScript, declared);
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

function scriptAt({ source, starts }: PageWords, word: number): number {
  return scriptOf(unitAt(source, starts[word]!));
}

/** How many of the words are in each of `SCRIPTS`; an empty list where all are Latin. */
function countScripts(words: PageWords, sample: readonly number[]): number[] {
  let counts: number[] = [];
  for (let at = 0; at < sample.length; at++) {
    const script = scriptAt(words, sample[at]!);
    if (script === LATIN) continue;
    if (counts.length === 0) counts = SCRIPTS.map(() => 0);
    counts[script]!++;
  }
  return counts;
}

function mainScript(counts: number[], wordCount: number): number {
  if (counts.length === 0) return LATIN;
  // Japanese mixes kana with Chinese characters, of which it may have many more.
  if (counts[KANA]! > counts[HAN]! / 10) counts[KANA]! += counts[HAN]!;
  const most = Math.max(...counts);
  return most > wordCount * SCRIPT_SHARE ? counts.indexOf(most) : LATIN;
}
