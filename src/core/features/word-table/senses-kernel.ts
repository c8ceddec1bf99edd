import { memberArrays, openKernel, tallyArrays } from "../../kernel-arrays.js";
import { PageKernel, wordArrays } from "../../page/page-kernel.js";
import { characterEntry, expansionOf } from "../../text/characters.js";
import { LONGEST_STEMMED_WORD } from "./sense-codes.js";
import { languageSalt, type WordTableState } from "./word-table-state.js";

interface SensesExports {
  fillFilter(firstSlot: number, endSlot: number): void;
  bestSalt(wordCount: number, likeliest: number): number;
  findSenses(wordCount: number, salt: number): number;
  weighNotions(): number;
  shareOut(): number;
}

/** Those of `kernels/senses/host.ts` that are read on this side. */
type SensesArrays = { senses: Uint32Array } & Record<"notionWeights" | "foundShares", Float32Array> &
  Record<"presentNotions" | "foundSenses" | "foundWords" | "foundWordCounts", Int32Array>;

export type SensesKernel = PageKernel<SensesExports & { readonly arrays: SensesArrays }>;

const SLOTS_A_FILTER_CELL = 4;
/** The filter is filled in many calls, since V8 optimises a function only between two. */
const FILLED_AT_ONCE = 1 << 16;
const WANTED_KEYS = 1024;

/** `kernels/senses` with a copy of a word table, which is made for the first page. */
export function sensesKernel(state: WordTableState): SensesKernel {
  const { entries, senses, conceptCount, sectionWeights } = state;
  if (!(entries instanceof Int32Array && senses instanceof Uint32Array && sectionWeights.length > 0)) {
    throw new Error("the word table is incomplete");
  }
  const notionCount = state.notionNames.ends.length;
  const host = {
    characterEntry,
    expandedUnit: (unit: number, at: number): number => expansionOf(unit).charCodeAt(at) || 0,
    conceptCount,
    chineseSalt: languageSalt("zh"),
    japaneseSalt: languageSalt("ja"),
  };
  return new PageKernel((room) => {
    // A word has a finding for each of its parts, and may end a phrase.
    const findings = room.words * (1 + LONGEST_STEMMED_WORD / 2);
    const kernel = openKernel<SensesExports, SensesArrays>("senses", host, {
      ...wordArrays(room),
      ...tallyArrays(findings),
      ...memberArrays(notionCount),
      entries,
      senses,
      sectionWeights: Float32Array.from(sectionWeights),
      salts: Int32Array.from(state.languages, languageSalt),
      filter: [Int32Array, Math.ceil(entries.length / 2 / SLOTS_A_FILTER_CELL) + 1],
      characterEntries: [Int32Array, 0x10000],
      foundSenses: [Int32Array, findings],
      foundWeights: [Float32Array, findings],
      foundWords: [Int32Array, findings],
      foundWordCounts: [Int32Array, findings],
      foundShares: [Float32Array, findings],
      notionWeights: [Float32Array, notionCount],
      presentNotions: [Int32Array, notionCount],
      wordEntries: [Int32Array, room.words],
      wantedKeys: [Int32Array, WANTED_KEYS],
      folded: [Uint16Array, 2 * LONGEST_STEMMED_WORD],
      prefixHashes: [Int32Array, LONGEST_STEMMED_WORD + 1],
    });
    for (let slot = 0; slot < entries.length; slot += FILLED_AT_ONCE) {
      kernel.fillFilter(slot, Math.min(slot + FILLED_AT_ONCE, entries.length));
    }
    return kernel;
  });
}
