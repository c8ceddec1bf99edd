import { openKernel, type Planned } from "../../kernel-arrays.js";
import { LATIN, SCRIPTS } from "../../text/scripts.js";
import type { Spelling } from "../../text/spelling.js";
import { FIELD_MASK } from "../../text/spelling-codes.js";
import { type Page, SECTIONS } from "../page.js";
import { PageKernel, type Room, wordArrays } from "../page-kernel.js";
import type { PageWords } from "../page-words.js";

interface LanguageExports {
  takeSample(wordCount: number): number;
  keepScript(script: number, size: number): number;
  sumWords(size: number, words: number, buckets: number, bucketCount: number): number;
}

type LanguageArrays = Record<"sample" | "scriptCounts" | "wordSums" | `${"words" | "buckets"}${number}`, Int32Array>;
type Addresses = Record<"words" | "buckets", number>;
type LanguageKernel = LanguageExports & {
  readonly arrays: LanguageArrays;
  readonly addresses: Map<Spelling, Addresses>;
};

const REPEAT_SLOTS = 2048;

/** The words of one page that its language is told by. `kernels/language` holds them, with a copy of the spellings. */
export class WordSample {
  size = 0;
  words!: PageWords;
  readonly #pageKernel: PageKernel<LanguageKernel>;
  #kernel!: LanguageKernel;

  constructor(spellings: readonly Spelling[]) {
    this.#pageKernel = new PageKernel((room) => openLanguage(spellings, room));
  }

  /** Places among `words`. */
  get members(): Int32Array {
    return this.#kernel.arrays.sample.subarray(0, this.size);
  }

  /** What `sumWords` found, for each language. */
  get wordSums(): Int32Array {
    return this.#kernel.arrays.wordSums;
  }

  take(page: Page, words: PageWords): void {
    this.#kernel = this.#pageKernel.holding({ page, words });
    this.size = this.#kernel.takeSample(words.count);
    this.words = words;
  }

  /** How many of the words that were taken are in a script. */
  countIn(script: number): number {
    return this.#kernel.arrays.scriptCounts[script - LATIN]!;
  }

  keepScript(script: number): void {
    if (this.countIn(script) < this.size) this.size = this.#kernel.keepScript(script - LATIN, this.size);
  }

  keep(isKept: (word: number) => boolean): void {
    const kept = this.members.filter(isKept);
    this.members.set(kept);
    this.size = kept.length;
  }

  /** Sums the weights of the first words in each of a spelling's languages, and returns how many of the words counted. */
  sumWords(spelling: Spelling, size: number = this.size): number {
    const { words, buckets } = this.#kernel.addresses.get(spelling)!;
    return this.#kernel.sumWords(size, words, buckets, spelling.buckets.length - 1);
  }
}

function openLanguage(spellings: readonly Spelling[], room: Room): LanguageKernel {
  const scriptsOfUnits = new Uint8Array(0x1000);
  for (const [script, { first, last }] of SCRIPTS.entries())
    scriptsOfUnits.fill(script - LATIN, first >> 4, (last >> 4) + 1);
  const tables: Planned<string> = {};
  for (const [at, { words, buckets }] of spellings.entries()) {
    Object.assign(tables, { [`words${at}`]: words, [`buckets${at}`]: buckets });
  }
  const kernel = openKernel<LanguageExports, LanguageArrays>(
    "language",
    { urlSection: SECTIONS.indexOf("url") },
    {
      ...wordArrays(room),
      ...tables,
      scriptsOfUnits,
      sample: [Int32Array, room.words],
      scriptCounts: [Int32Array, SCRIPTS.length + 1],
      wordSums: [Int32Array, FIELD_MASK + 1],
      otherWords: [Int32Array, room.words],
      counted: [Int32Array, room.words],
      repeats: [Uint8Array, REPEAT_SLOTS],
    },
  );
  const addressesAt = (at: number): Addresses => ({
    words: kernel.arrays[`words${at}`]!.byteOffset,
    buckets: kernel.arrays[`buckets${at}`]!.byteOffset,
  });
  return { ...kernel, addresses: new Map(spellings.map((spelling, at) => [spelling, addressesAt(at)])) };
}
