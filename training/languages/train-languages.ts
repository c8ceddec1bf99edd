import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import { fold } from "../../dist/core/text/fold.js";
import { hashText } from "../../dist/core/text/hash.js";
import { buildLanguageProfile, type LanguageProfile } from "../../dist/core/text/language-profile.js";
import { LATIN, SCRIPTS, scriptOf } from "../../dist/core/text/scripts.js";
import { bucketOf, runsOf, type Spelling, WEIGHT_STEPS, wordEntry } from "../../dist/core/text/spelling.js";
import { NUMBER } from "../../dist/core/text/word-codes.js";
import { WordList } from "../../dist/core/text/word-list.js";
import { type LanguageText, languageTexts } from "./language-texts.js";

/** How often each word, in lower case, was seen. */
type WordCounts = Map<string, number>;

/** A language has a part in a script's spelling if this share of its words are in that script. */
const LEAST_SCRIPT_SHARE = 0.25;
/** Short texts are mostly English, and hold rarer words than prose does. */
const KEPT_WORDS = { english: 12_000, web: 2100, other: 700 };
const PRIORS = { english: 1, web: 0, other: -4 };
/** Added for the first language of a script. */
const MAIN_LANGUAGE_PRIOR = 2;
/** The frequency that is supposed of a word which a language's list lacks. */
const UNLISTED_FREQUENCY = 5e-6;
/** Added to the size of each language's text, since one short text overstates how common its words are. */
const UNSEEN_WORDS = 2000;
/** The Serbian texts are cleaner prose than the Croatian, and would win on the words that both have. */
const LATIN_SERBIAN_HANDICAP = 1.4;
const ENTRIES_PER_BUCKET = 6;
const RUN_ROWS = { latin: 5003, other: 2003 };
/** Each language's runs of letters are smoothed with this many of the script's average. */
const AVERAGE_RUNS = 2000;

export function trainLanguages(dataFolder: string): LanguageProfile {
  return fitLanguages(dataFolder, [...readRows(dataFolder, "web/train"), ...readRows(dataFolder, "web/unlabelled")]);
}

/** The same from chosen web texts, so that the others can measure it. */
export function fitLanguages(dataFolder: string, web: readonly DataRow[]): LanguageProfile {
  const spellings = fitSpellings(languageTexts(dataFolder, web), new Set(web.map(({ lang }) => lang!)));
  return { ...buildLanguageProfile(), spellings };
}

/** One for each script that several of the texts' languages share. `webLanguages` are the likelier ones. */
export function fitSpellings(texts: Iterable<LanguageText>, webLanguages: ReadonlySet<string>): Spelling[] {
  const counts = countWords(texts);
  const rankOf = (language: string): Rank =>
    language === "en" ? "english" : webLanguages.has(language) ? "web" : "other";
  return [LATIN, ...SCRIPTS.keys()].flatMap((script) => {
    const names = SCRIPTS[script]?.languages ?? new Set(["en", ...[...counts.keys()].sort()]);
    const members = [...names].flatMap((language) => {
      const all = counts.get(language) ?? new Map();
      const words: WordCounts = new Map([...all].filter(([word]) => scriptOf(word.charCodeAt(0)) === script));
      const size = sum(words.values());
      if (size <= LEAST_SCRIPT_SHARE * sum(all.values())) return [];
      const handicap = language === "sr" && script === LATIN ? LATIN_SERBIAN_HANDICAP : 1;
      return { language, rank: rankOf(language), words, size: size * handicap };
    });
    return members.length > 1 ? fitSpelling(members, script === LATIN ? RUN_ROWS.latin : RUN_ROWS.other) : [];
  });
}

type Rank = keyof typeof PRIORS;

interface Member {
  readonly language: string;
  readonly rank: Rank;
  readonly words: WordCounts;
  readonly size: number;
}

function countWords(texts: Iterable<LanguageText>): Map<string, WordCounts> {
  const counts = new Map<string, WordCounts>();
  const words = new WordList();
  for (const { language, text } of texts) {
    const seen: WordCounts = counts.get(language) ?? new Map();
    counts.set(language, seen);
    const lower = text.normalize().toLowerCase();
    words.read(lower);
    for (let at = 0; at < words.count; at++) {
      const word = lower.slice(words.starts[at], words.ends[at]);
      if (words.forms[at] !== NUMBER) seen.set(word, (seen.get(word) ?? 0) + 1);
    }
  }
  return counts;
}

function fitSpelling(members: readonly Member[], rowCount: number): Spelling {
  const usualWeights = new Float32Array(members.length);
  const entries = members.flatMap((member, language) =>
    commonestWords(member).map(([hash, count]) => {
      const frequency = (count - 0.5) / (member.size + UNSEEN_WORDS);
      const weight = Math.round(WEIGHT_STEPS * Math.log1p(frequency / UNLISTED_FREQUENCY));
      usualWeights[language]! += frequency * weight;
      return { hash, entry: wordEntry(hash, language, weight) };
    }),
  );
  const buckets = Array.from({ length: Math.ceil(entries.length / ENTRIES_PER_BUCKET) }, (): number[] => []);
  for (const { hash, entry } of entries) buckets[bucketOf(hash, buckets.length)]!.push(entry);
  const starts = new Uint32Array(buckets.length + 1);
  for (const [at, bucket] of buckets.entries()) starts[at + 1] = starts[at]! + bucket.length;
  return {
    languages: members.map(({ language }) => language),
    priors: Float32Array.from(members, ({ rank }, at) => PRIORS[rank] + (at === 0 ? MAIN_LANGUAGE_PRIOR : 0)),
    usualWeights,
    words: Int32Array.from(buckets.flat()),
    buckets: starts,
    ...fitRuns(members, rowCount),
  };
}

function commonestWords({ words, rank }: Member): [hash: number, count: number][] {
  const folded = new Map<number, number>();
  for (const [word, count] of words) {
    const hash = hashText(fold(word));
    folded.set(hash, (folded.get(hash) ?? 0) + count);
  }
  return [...folded].sort((a, b) => b[1] - a[1]).slice(0, KEPT_WORDS[rank]);
}

function fitRuns(members: readonly Member[], rowCount: number): Pick<Spelling, "runs" | "usualContrasts"> {
  const counts = members.map(({ words }) => {
    const rows = new Float64Array(rowCount);
    for (const [word, count] of words) {
      // Letters have to speak for the rare words, so common ones are damped. People also type without accents.
      const weight = count ** 0.7;
      for (const row of runsOf(word, rowCount)) rows[row]! += weight;
      for (const row of runsOf(fold(word), rowCount)) rows[row]! += 0.15 * weight;
    }
    return { rows, total: sum(rows) };
  });
  const runs = new Uint8Array(rowCount * members.length);
  const usualContrasts = new Float32Array(members.length);
  for (let row = 0; row < rowCount; row++) {
    const average = sum(counts.map(({ rows, total }) => (rows[row]! + 0.1) / total)) / counts.length;
    const logs = counts.map(({ rows, total }) =>
      Math.log((rows[row]! + AVERAGE_RUNS * average) / (total + AVERAGE_RUNS)),
    );
    const least = Math.min(...logs);
    const mean = sum(logs) / logs.length;
    for (const [language, { rows, total }] of counts.entries()) {
      runs[row * members.length + language] = Math.round(WEIGHT_STEPS * (logs[language]! - least));
      usualContrasts[language]! += (rows[row]! / total) * WEIGHT_STEPS * (logs[language]! - mean);
    }
  }
  return { runs, usualContrasts };
}

function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
