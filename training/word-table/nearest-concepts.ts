import { readFileSync, writeFileSync } from "node:fs";
import { fold } from "../../dist/core/text/fold.js";
import { inBuild, runPython } from "../steps.js";
import type { Concepts } from "./concepts.js";

const WORD_START = "\u2581";
/** A piece from the inside of words is taken for a word only from this length, and counts this much. */
const SHORTEST_INNER_PIECE = 5;
const INNER_PIECE_SHARE = 0.2;

/** What the encoder takes a text to mean. */
export interface Likeness {
  /** Concepts, with weights that sum to between 0 and 1, by how near they are. */
  readonly concepts: ReadonlyMap<number, number>;
  /** Its share of the encoder's training text, for a word piece. */
  readonly probability: number;
}

export interface Teaching {
  /** By folded text. */
  readonly pieces: ReadonlyMap<string, Likeness>;
  /** By the term as written. */
  readonly terms: ReadonlyMap<string, Likeness>;
}

/** Has the sentence encoder place the concepts, its own word pieces and the native terms. */
export function nearestConcepts(concepts: Concepts, terms: readonly string[]): Teaching {
  writeFileSync(
    inBuild("concepts.tsv"),
    concepts.list.map(({ word, frequency }) => `${word}\t${frequency}\n`).join(""),
  );
  writeFileSync(inBuild("terms.txt"), `${[...new Set(terms)].join("\n")}\n`);
  runPython("nearest_concepts.py");
  return readNearest(inBuild("nearest.tsv"));
}

function readNearest(path: string): Teaching {
  const pieces = new Map<string, Likeness>();
  const terms = new Map<string, Likeness>();
  for (const line of readFileSync(path, "utf8").split("\n").filter(Boolean)) {
    const [text = "", logProbability, ...nearest] = line.split("\t");
    const concepts = weighNearest(nearest.map((pair) => pair.split(" ").map(Number) as [number, number]));
    if (!logProbability) {
      terms.set(text, { concepts, probability: 0 });
      continue;
    }
    const word = fold(text.replace(WORD_START, ""));
    const isWord = text.startsWith(WORD_START) || word >= "\u3040";
    if (!isWord && word.length < SHORTEST_INNER_PIECE) continue;
    // Of the spellings that fold to one word, the commonest gives its meaning.
    const probability = Math.exp(Number(logProbability)) * (isWord ? 1 : INNER_PIECE_SHARE);
    if (probability > (pieces.get(word)?.probability ?? 0)) pieces.set(word, { concepts, probability });
  }
  return { pieces, terms };
}

/** A cosine of 0.9 is as good as a translation, and one of 0.6 says nothing. The nearest takes most of the weight. */
function weighNearest(nearest: readonly [concept: number, cosine: number][]): Map<number, number> {
  const shares = nearest.map(([, cosine]) => Math.exp(15 * cosine));
  const total = shares.reduce((sum, share) => sum + share, 0);
  return new Map(
    nearest.map(([concept, cosine], at) => [concept, (Math.min(1, (cosine - 0.6) / 0.3) * shares[at]!) / total]),
  );
}
