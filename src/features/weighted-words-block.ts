import { SECTIONS } from "../page/page.js";
import { hashText, pairHash } from "../text/hash.js";
import { ABSENT, HashIndex } from "../text/hash-index.js";
import type { BlockReader } from "./block-kind.js";
import type { Document } from "./document.js";
import { fixedBlock } from "./fixed-block.js";
import { inOneRun } from "./in-one-run.js";
import type { SectionWeights } from "./terms-block.js";

/** Words with a weight for some of the classes. The block has one feature a class: the page's score for it. */
export type WeightedWords = {
  readonly amounts: "sentences" | "counts";
  readonly sections: SectionWeights;
  /** The slots of a table from an `entryKey` to its entry. */
  readonly entries: Int32Array;
  /** Entry `e` has the classes and weights from `starts[e]` to `starts[e + 1]`. */
  readonly starts: Int32Array;
  readonly classes: Int32Array;
  readonly weights: Float32Array;
  /** What each known word costs each class. */
  readonly penalties: Float32Array;
};

/** Chinese words of four characters are three overlapping pairs. */
export const MAX_PHRASE_WORDS = 3;

/** For folded words, and for a single one maybe its part of speech. */
export function entryKey(words: readonly string[], part?: string): number {
  const phrase = words.map((word) => hashText(word)).reduce(pairHash);
  return part === undefined ? phrase : pairHash(~phrase, hashText(part));
}

type Visitor = (entry: number, amount: number, first: number, last: number) => void;

export const weightedWordsBlock = fixedBlock<WeightedWords>(
  {} as WeightedWords,
  async (state): Promise<BlockReader> => {
    const { starts, classes, weights, penalties } = state;
    const entries = new HashIndex(state.entries);
    const sectionWeights = SECTIONS.map((section) => state.sections[section] ?? 0);

    const visitEntries = ({ words }: Document, visit: Visitor): void => {
      for (let first = 0; first < words.count; first++) {
        const amount = sectionWeights[words.sections[first]!]!;
        let key = words.hashes[first]!;
        for (let last = first; amount > 0; key = pairHash(key, words.hashes[last]!)) {
          const entry = entries.get(key);
          if (entry !== ABSENT) visit(entry, amount, first, last);
          if (++last === Math.min(words.count, first + MAX_PHRASE_WORDS) || !inOneRun(words, first, last)) break;
        }
      }
    };

    return {
      size: penalties.length,
      nameOf: (feature) => `field ${feature}`,
      read(document, output): void {
        const scores = new Float64Array(penalties.length);
        let known = 0;
        visitEntries(document, (entry, amount) => {
          known += amount;
          for (let at = starts[entry]!; at < starts[entry + 1]!; at++) scores[classes[at]!]! += amount * weights[at]!;
        });
        for (const [k, score] of scores.entries()) output.push(k, score - known * penalties[k]!);
      },
      attribute(document, weightOf, credits): void {
        const worth = Array.from(penalties, (_, k) => weightOf(k));
        const cost = penalties.reduce((sum, penalty, k) => sum + penalty * worth[k]!, 0);
        visitEntries(document, (entry, amount, first, last) => {
          let credit = -cost;
          for (let at = starts[entry]!; at < starts[entry + 1]!; at++) credit += weights[at]! * worth[classes[at]!]!;
          for (let word = first; word <= last; word++) credits[word]! += (amount * credit) / (last - first + 1);
        });
      },
    };
  },
);
